lines.error.number: El número de jugadas debe ser un número entero, no {text}.
lines.error.illegal: "{cause}."
lines.error.over: La partida ya ha terminado.
lines.error.no-hint: >-
  No hay pista, porque no se ha encontrado una victoria con las jugadas que te quedan. Vuelve a empezar.
lines.error.game: "El juego {game} es imposible: {cause}."
lines.error.picked: "Ese juego no existe: {cause}."
lines.error.move: "Jugada {number}: {cause}."
lines.error.too-long: Las jugadas superan el límite de 1 MB.
lines.error.stones: En la posición, {cause}.
lines.error.stones-turn: Estas piedras no pueden ser el resultado de jugar por turnos, así que indica a quién le toca.
lines.error.stones-both: Los dos jugadores ya tienen una línea.
lines.error.side: "{text} no es un bando; escribe black o white."
lines.error.too-many: El registro supera el límite de {limit} jugadas y piedras.
lines.error.not-moves: Aquí hacen falta jugadas, pero el registro tiene piedras a las que no se llega jugando por turnos.
lines.error.record-rules: >-
  Las reglas del registro, {text}, no son de un juego de líneas; para elegir tú el juego, bórralas del registro.
lines.error.record-board: El tablero del registro es {text}, pero cada lado debe medir de 1 a 20.
lines.error.record-shape: "{format} solo admite juegos sobre un rectángulo en los que no se elige el símbolo, y {game} no lo es."
lines.error.record-size: "{format}: el tablero del registro es {text}, pero el de {game} es {size}."
lines.error.not-rif: >-
  El registro es XML, que solo se lee en el formato de la RIF, con las jugadas de la primera partida entre <move> y
  </move>.
lines.error.number-pairs: >-
  Las jugadas son pares de números, como en las aperturas de Gomocup, y no dicen desde dónde se cuentan; escribe
  casillas como h8, o 0:0 en el tablero infinito.
lines.error.psq-move: "PSQ: la línea {number} contiene {text}, que no es una columna y una fila del tablero."
lines.error.sgf-charset: "SGF: no está claro dónde acaba {name}, como ocurre al leer Shift-JIS, Big5 o GBK con otra codificación; guarda el registro en UTF-8."
lines.error.sgf-go: "SGF: las reglas son {text}, así que es una partida de go."
lines.error.sgf-point: "SGF: {name} contiene {text} en la jugada {number}, y no se puede leer en este tablero."
lines.error.sgf-no-size: >-
  SGF: el registro no indica el tamaño, así que se ha supuesto un tablero de {size}, y {text} en la jugada {number}
  queda fuera; añade el tamaño tras el primer punto y coma, como SZ[19].
lines.error.sgf-value: "SGF: al valor de {name} le falta el ] de cierre."
lines.error.sgf-cut: "SGF: al registro le falta el ) de cierre; puede estar cortado."
lines.error.sgf-game: "SGF: GM es {text}, así que es otro juego; gomoku y renju son GM[4]."
lines.error.length: Un reto es una victoria en 2 a 6 jugadas, no en {length}.
lines.error.no-puzzle: "El número de reto {seed} no da una victoria en {count} jugadas en «{game}»: {cause}."

lines.cause.game-form: "escribe TABLERO-kN[-BORDE][-REGLA], como 4x4-k3-torus, o uno de estos nombres: tictactoe, silverman, qubic, gomoku, gomoku19, renju y connect6"
lines.cause.line-length: "{text} no es una longitud de línea entre k1 y k20"
lines.cause.extra-option: un juego tiene como mucho un tipo de borde y una regla, así que sobra {text}
lines.cause.unknown-option: "{text} no es un tipo de borde (cylinder, torus, projective) ni una regla (wild, maker, swap, most, silverman, exact, renju, connect6)"
lines.cause.wrap: solo se pueden unir los bordes de un rectángulo
lines.cause.must-fill: la regla «{rule}» necesita un tablero que pueda llenarse
lines.cause.renju: el renju necesita un rectángulo plano y 5 en raya
lines.cause.no-line: en ese tablero no cabe una línea de {count}
lines.cause.board: "{text} no es un tablero como 5x4, 3x3+d2, 4x4x4 o endless"
lines.cause.side: un lado de {side} no está entre 1 y 20
lines.cause.board-size: un tablero puede tener como mucho 6 dimensiones y 1296 casillas
lines.cause.one-side: un tablero necesita ancho y alto, como 3x3
lines.cause.extra-cell: la casilla extra {text} debe tocar el borde derecho o superior de un rectángulo, como en 3x3+d2
lines.cause.after-result: "{text} aparece después del resultado"
lines.cause.over: la partida ya ha terminado
lines.cause.no-cell: esa casilla está fuera del tablero
lines.cause.taken: "{cell} ya está ocupada"
lines.cause.which-mark: indica qué símbolo pones, como en {cell}=x
lines.cause.wrong-mark: ahora toca poner {mark}
lines.cause.foul: "{cell} es falta para Negro: forma {foul}"
lines.cause.off-board: "{text} está fuera del tablero, que va de {first} a {last}"
lines.cause.no-such-mark: "{text} no tiene un símbolo válido; escribe =x o =o"
lines.cause.needs-mark: "{text} necesita su símbolo, como en {cell}=x"
lines.cause.not-a-point: "{text} no es una casilla; en el tablero infinito escribe columna:fila, como 0:0 o -3:2, hasta mil millones en cada sentido"
lines.cause.not-a-cell: "{text} no es una casilla; escribe la letra de la columna y el número de la fila, como {cell}"
lines.cause.spent: la búsqueda ha agotado su límite; prueba un tablero menor o una victoria más corta
lines.cause.too-short: el juego es demasiado corto para tenerla
lines.cause.too-big: con la regla «{rule}», los retos necesitan un tablero finito de hasta 64 casillas
lines.cause.none-in-games: >-
  no surgió ninguna en {games} partidas de prueba; puede que no exista, así que prueba otro número de jugadas u otro
  tablero
lines.cause.none-in-budget: >-
  la búsqueda no encontró ninguna; puede que no exista, así que prueba otro número de jugadas u otro tablero
lines.cause.too-large: el reto es demasiado grande para comprobarlo en {limit} jugadas
