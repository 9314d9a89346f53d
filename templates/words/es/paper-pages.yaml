# Sheets and diagrams for paper.
paper.dates: "Del {first} al {last}"
paper.answers: Soluciones
paper.heading: "{date} · {Series}"
paper.cards.task: "Coloca las cartas en orden de lectura, cada una en una casilla vacía. Los ases valen 1 y las figuras, 10. {goal}"
paper.cards.picture: "{task} Quedan, por orden: {cards}."
paper.cards.key: Bajo cada carta está su casilla y, después, cada línea que retiras.
paper.cards.slides: Puedes deslizar todas las cartas hacia una fila o columna exterior vacía.
paper.cards.slides-key: Una flecha indica un deslizamiento.
paper.lines.task: {one: "{Game}. Turno: {side}. Gana en {count} jugada.", other: "{Game}. Turno: {side}. Gana en {count} jugadas."}
paper.lines.rules.endless: El tablero no tiene borde.
paper.lines.rules.cylinder: Los bordes izquierdo y derecho están unidos.
paper.lines.rules.torus: Los bordes opuestos están unidos.
paper.lines.rules.projective: Los bordes opuestos están unidos en espejo.
