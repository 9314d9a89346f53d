# Sheets and diagrams for paper.
paper.dates: "Del {first} al {last}"
paper.answers: Soluciones
paper.heading: "{date} · {Series}"
paper.rules: Reglas
paper.booklet.count:
  one: "Un reto, con la solución al final"
  other: "{count} retos de fácil a difícil, con las soluciones al final"
paper.booklet.grades: La dificultad depende de cuántas veces encontraron la solución unos jugadores simulados.
paper.booklet.heading: N.º {number} · Dificultad {grade} de {grades}
paper.booklet.answer: N.º {number}
