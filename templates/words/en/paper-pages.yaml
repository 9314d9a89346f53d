# Sheets and diagrams for paper.
paper.dates: "{first} to {last}"
paper.answers: Answers
paper.heading: "{date} · {Series}"
