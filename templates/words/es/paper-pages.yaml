# Sheets and diagrams for paper.
paper.dates: "Del {first} al {last}"
paper.answers: Soluciones
paper.heading: "{date} · {Series}"
