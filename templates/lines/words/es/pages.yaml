kind.lines.short: reto de líneas
kind.lines.today: el reto de líneas de hoy
kind.lines.that-day: El reto de líneas de ese día
kind.lines.invitation: Prueba el reto de líneas de hoy
kind.lines.title: Reto de líneas del {date}

series.lines: líneas

lines-page.menu: Líneas
lines-page.description: >-
  Cada día, un reto del tres en raya y sus parientes: encuentra las jugadas que ganan contra cualquier defensa.
lines-page.feed:
  one: Encuentra la victoria en una jugada, en «{game}».
  other: Encuentra la victoria en {count} jugadas o menos, en «{game}».
match-page.title: Juega a un juego de líneas
match-page.description: Tres en raya, gomoku, renju, Qubic y más, contra la máquina o contra otra persona, con análisis.

lines-page.heading: Encuentra la victoria
lines-page.intro: >-
  Cada día trae una partida empezada de tres en raya o de un juego parecido, más difícil según avanza la semana. Tienes
  unas pocas jugadas para ganar, y la máquina se defiende lo mejor que puede.
lines-page.whole-game: Jugar una partida entera
lines-page.any-puzzle: Más retos de líneas
lines-page.seed: Número de reto
lines-page.seed-help: Sirve cualquier número entero. El mismo número da siempre el mismo reto.
lines-page.length: Jugadas para ganar
lines-page.open: Abrir
lines-page.keyboard: Jugar con el teclado
lines-page.keys: >-
  Las flechas te mueven por el tablero e Intro juega. Re Pág y Av Pág cambian de capa, y + y − acercan y alejan. H da
  una pista en los retos. Cuando puedas elegir símbolo, pulsa X u O. Si tu teclado no tiene estas letras, usa las teclas
  donde están en un teclado de EE. UU.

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
match-page.gentle: "La máquina: fácil"
match-page.careful: "La máquina: media"
match-page.strongest: "La máquina: difícil"
match-page.friend: Otra persona en este dispositivo
match-page.side: Tu turno
match-page.first: Primero
match-page.second: Segundo
match-page.start: Empezar
match-page.paste: Copiar o pegar una partida
match-page.record: Las jugadas de la partida
match-page.record-help: >-
  Copia estas jugadas para guardar la partida, o pega otras para recorrerlas. Las jugadas sueltas, como h8 i9, se leen
  en el juego elegido arriba si encajan en él. También puedes pegar un registro de otro programa: SGF, PSQ o PlayOK.
match-page.load: Cargar estas jugadas
match-page.sgf: Esta partida para otros programas (SGF)

lines-answer.try: Intentar este reto
lines-answer.show: Ver la solución
lines-answer.to-move.first: El juego es «{game}», y juega {side}.
lines-answer.to-move.second: El juego es «{game}», y juega {side}.
lines-answer.task:
  one: Encuentra la victoria en {count} jugada.
  other: Encuentra la victoria en {count} jugadas o menos.
lines-answer.how-known: ¿Cómo lo sabemos?
lines-answer.unique: >-
  Un programa probó todas las jugadas de los dos bandos. Solo una primera jugada gana en {count}, y no hay victoria más
  rápida.
lines-answer.proved:
  one: Un programa comprobó esta victoria en {count} jugada contra toda defensa. Puede haber otras, o más rápidas.
  other: Un programa comprobó esta victoria en {count} jugadas contra toda defensa. Puede haber otras, o más rápidas.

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
