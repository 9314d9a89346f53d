kind.lines.short: reto de líneas
kind.lines.today: el reto de líneas de hoy
kind.lines.that-day: El reto de líneas de ese día
kind.lines.invitation: Prueba el reto de líneas de hoy
kind.lines.title: Reto de líneas del {date}

series.lines: líneas

lines-page.menu: Líneas
lines-page.description: Cada día, una victoria forzada en la familia del tres en raya.
lines-page.feed:
  one: Fuerza la victoria en una jugada, en «{game}».
  other: Fuerza la victoria en {count} jugadas o menos, en «{game}».
match-page.title: Juega a un juego de líneas
match-page.description: Tres en raya, gomoku, renju, Qubic y más, contra la máquina o contra otra persona, con análisis.

lines-page.heading: Encuentra la victoria forzada
lines-page.intro: Cada día trae una posición de la familia del tres en raya, más difícil según avanza la semana. El rival resiste todo lo que puede, y vale cualquier jugada que aún gane a tiempo.
lines-page.whole-game: Jugar una partida entera
lines-page.any-puzzle: Cualquier reto
lines-page.seed: Semilla
lines-page.length: Jugadas para ganar
lines-page.open: Abrir
lines-page.keys: "Con el teclado: las flechas mueven, Intro juega, Re Pág y Av Pág cambian de capa, + y − acercan y alejan, H da una pista en los retos, y X u O elige el símbolo cuando puedes elegir. En cualquier distribución, valen las teclas que ocupan esos lugares en un teclado de EE. UU."

game-picker.game: Juego
game-picker.other: Otro juego…
game-picker.parts: Las partes del juego
game-picker.board: Tablero
game-picker.board.flat: Plano
game-picker.board.cube: Tres dimensiones
game-picker.board.hypercube: Cuatro dimensiones
game-picker.board.endless: Infinito
game-picker.columns: Columnas
game-picker.rows: Filas
game-picker.layers: Capas
game-picker.length: Cuántas en raya
game-picker.edges: Bordes
game-picker.edges.flat: Sin unir
game-picker.edges.cylinder: "Cilindro: izquierda con derecha"
game-picker.edges.torus: "Toro: se unen los bordes opuestos"
game-picker.edges.projective: "Plano proyectivo: se unen en espejo"
game-picker.rule: Regla
game-picker.rule.plain: Gana la primera línea

match-page.against: Contra
match-page.gentle: "La máquina: suave"
match-page.careful: "La máquina: prudente"
match-page.strongest: "La máquina: al máximo"
match-page.friend: Otra persona en este dispositivo
match-page.side: Tu turno
match-page.first: Primero
match-page.second: Segundo
match-page.start: Empezar
match-page.paste: Copiar o pegar una partida
match-page.record: Jugadas, como h8 i9, o un registro en SGF, PSQ o el formato de PlayOK
match-page.record-help: Un registro trae su propio juego. Las jugadas sueltas se leen en el juego elegido arriba, salvo que la primera no sea una de sus casillas.
match-page.load: Cargar estas jugadas
match-page.sgf: Esta partida en SGF

lines-answer.try: Intentar este reto
lines-answer.show: Ver la solución
lines-answer.to-move.first: En «{game}», le toca al primer jugador.
lines-answer.to-move.second: En «{game}», le toca al segundo jugador.
lines-answer.unique: "Solo una primera jugada gana en {count}, y no hay victoria más corta: ambas cosas están demostradas contra todas las jugadas legales."
lines-answer.proved:
  one: La victoria en {count} jugada está demostrada contra cualquier defensa legal. Puede haber otras, o más cortas.
  other: La victoria en {count} jugadas o menos está demostrada contra cualquier defensa legal. Puede haber otras, o más cortas.

lines-figure.answer: La respuesta
lines-figure.game: "{Game}."
lines-figure.marked: "Marcadas: {cells}."
lines-figure.marks.x: "Cruces: {cells}."
lines-figure.marks.o: "Círculos: {cells}."
lines-figure.stones.x: "Negras: {cells}."
lines-figure.stones.o: "Blancas: {cells}."

# On paper.
paper.lines.task: {one: "{Game}. Turno: {side}. Gana en {count} jugada.", other: "{Game}. Turno: {side}. Gana en {count} jugadas."}
paper.lines.rules.endless: El tablero no tiene borde.
paper.lines.rules.cylinder: Los bordes izquierdo y derecho están unidos.
paper.lines.rules.torus: Los bordes opuestos están unidos.
paper.lines.rules.projective: Los bordes opuestos están unidos en espejo.
