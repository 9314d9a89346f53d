lines.game.tictactoe: Tres en raya
lines.game.silverman: Juego de Silverman
lines.game.qubic: Qubic
lines.game.gomoku: Gomoku
lines.game.gomoku19: Gomoku 19×19
lines.game.renju: Renju
lines.game.connect6: Connect6
lines.title: "{count} en raya, {board}"
lines.title.ruled: "{game} ({rule})"
lines.title.endless: tablero infinito
lines.title.extra: "{size} con una casilla extra en {cell}"
lines.title.wrap.cylinder: cilindro de {size}
lines.title.wrap.torus: toro de {size}
lines.title.wrap.projective: plano proyectivo de {size}
lines.rule-name.wild: símbolo libre
lines.rule-name.maker: uno forma, otro impide
lines.rule-name.swap: símbolos alternos
lines.rule-name.most: más líneas
lines.rule-name.silverman: regla de Silverman
lines.rule-name.exact: longitud exacta
lines.rule-name.renju: faltas de renju
lines.rule-name.connect6: dos piedras por jugada
lines.rules.plain: Gana quien forme primero una línea.
lines.rules.line: "Una línea son {count} en raya: en horizontal, en vertical o en diagonal."
lines.rules.layers: Las líneas pueden atravesar las capas.
lines.rules.endless: "El tablero no tiene bordes: arrástralo o usa las flechas."
lines.rules.cylinder: Una línea puede salir por un lado y volver por el otro.
lines.rules.torus: Una línea puede salir por cualquier borde y volver por el opuesto.
lines.rules.projective: Una línea puede salir por cualquier borde y volver por el opuesto, en espejo.
lines.rules.wild: Pon cualquiera de los dos símbolos. Gana quien complete una línea.
lines.rules.maker: >-
  Los dos pueden poner cualquier símbolo. {First} gana en cuanto hay una línea, la forme quien la forme. {Second} gana
  si el tablero se llena sin ninguna.
lines.rules.swap: >-
  Cada jugador cambia de símbolo en cada turno. {First} empieza con {x}, y {second} con {o}. Gana quien complete una
  línea.
lines.rules.most: Se juega hasta llenar el tablero. Gana quien tenga más líneas.
lines.rules.silverman: >-
  {First} gana en cuanto cualquiera de los dos tiene una línea. {Second} gana si el tablero se llena sin ninguna.
lines.rules.exact: Gana quien forme primero una línea, pero una más larga no cuenta.
lines.rules.renju: Gana quien forme primero una línea. Negro necesita cinco justas y no puede jugar en los puntos con ✕.
lines.rules.connect6: Gana quien forme primero una línea. Tras la primera piedra, cada jugada son dos piedras.
lines.side.order.first: Jugador 1
lines.side.order.second: Jugador 2
lines.side.stones.first: Negro
lines.side.stones.second: Blanco
lines.side.marks.first: X
lines.side.marks.second: O
lines.stone.x: negra
lines.stone.o: blanca
lines.mark.x: cruz
lines.mark.o: círculo
lines.letter.x: X
lines.letter.o: O
lines.foul.overline: una sobrelínea (seis o más en raya)
lines.foul.double-four: un doble cuatro
lines.foul.double-three: un doble tres

lines.aim.plain: Eres {side}. Consigue {count} en raya.
lines.aim.exact: Eres {side}. Consigue {count} en raya, ni una más.
lines.aim.connect6: Eres {side}. Consigue {count} en raya. Tras la primera piedra, cada jugada son dos piedras.
lines.aim.most: Eres {side}. Forma más líneas de {count} que tu rival antes de que se llene el tablero.
lines.aim.wild: Pon el símbolo que quieras. Sé tú quien complete {count} iguales en raya.
lines.aim.swap: Tú pones {yours}, tu rival {theirs} y luego tú {next}. Sé tú quien complete {count} iguales en raya.
lines.aim.maker.first: Pon el símbolo que quieras. Ganas con {count} iguales en raya, los complete quien los complete.
lines.aim.maker.second: Pon el símbolo que quieras. Ganas si el tablero se llena sin {count} iguales en raya.
lines.aim.silverman.first: Eres {side}. Ganas con {count} iguales en raya, sean tuyos o de tu rival.
lines.aim.silverman.second: Eres {side}. Ganas si el tablero se llena sin {count} iguales en raya, ni siquiera tuyos.
lines.aim.renju.first: Eres Negro. Consigue justo {count} en raya. Los puntos con ✕ son falta y no puedes jugarlos.
lines.aim.renju.second: Eres Blanco. Consigue {count} en raya. Los puntos con ✕ son falta y Negro no puede jugarlos.
lines.note.score: "Líneas formadas: {first} tiene {x} y {second} tiene {o}."
lines.note.fouled: Esa jugada forma {foul}, que es falta.
lines.note.cannot-block: "Negro no puede bloquear en {cell}: {foul} es falta."
lines.note.could-not-block: "Negro no podía bloquear en {cell}: {foul} es falta."

lines.board.label: Tablero
lines.board.layer: Capa {layer}
lines.board.place.x: Poner X
lines.board.place.o: Poner O
lines.board.tap-again: Toca {cell} otra vez para jugar ahí.
lines.board.loose: Para retirar la primera, tócala.
lines.board.empty: vacía
lines.board.threatened: amenazada
lines.board.just-played: recién jugada
lines.board.foul: "falta para Negro: {foul}"
lines.board.due: Toca poner
lines.board.cells: "{Mark}: {cells}."
lines.board.no-cells: "{Mark}: ninguna casilla."
lines.board.left: Ver a la izquierda
lines.board.up: Ver arriba
lines.board.down: Ver abajo
lines.board.right: Ver a la derecha
lines.board.zoom-out: Alejar
lines.board.zoom-in: Acercar

lines.turn.placed: "{mark} en {cell}"
lines.turn.last: "Última jugada: {moves}."
lines.turn.next: Juega {side}.
lines.turn.next-with: Juega {side}, con {mark}.
lines.turn.yours: Te toca, eres {side}.
lines.turn.yours-with: Te toca, con {mark}.
lines.turn.thinking: La máquina está pensando…
lines.turn.step: "{step}/{steps}. {side} juega {move}."
lines.end.draw: Empate.
lines.end.win: Gana {side}.
lines.end.line: Gana {side} con la línea {cells}.

lines.match.undo: Deshacer
lines.match.restart: Reiniciar
lines.match.resume: Volver a tu partida sin terminar
lines.match.set-up: Editar
lines.match.analysis: Análisis
lines.match.analysing: Analizando…
lines.match.legend: G2 significa que jugar ahí gana en 2 jugadas o menos; P2, que pierde en 2 o menos; y =, que empata.
lines.match.undecided:
  one: La máquina no sabe cómo acabaría {count} jugada posible.
  other: La máquina no sabe cómo acabarían {count} jugadas posibles.
lines.match.no-sgf: SGF no admite este juego.
lines.match.in-record: Jugada {step} de {last}.
lines.match.side-line: Estás probando otras jugadas tras la jugada {step} de {last}.
lines.match.play-on: Seguir desde aquí contra la máquina
lines.setup.heading: "Editar: {game}"
lines.setup.help: Toca una casilla vacía para ocuparla, o una ocupada para vaciarla.
lines.setup.tap-again: Toca {cell} otra vez para cambiarla.
lines.setup.placing: Poner {mark}
lines.setup.turn: Juega {side}
lines.setup.clear: Vaciar
lines.setup.cancel: Cancelar
lines.setup.done: Listo
lines.sign.wins: G{count}
lines.sign.loses: P{count}
lines.sign.draws: "="
lines.value.wins:
  one: gana en {count} jugada
  other: gana en {count} jugadas o menos
lines.value.loses:
  one: pierde en {count} jugada
  other: pierde en {count} jugadas o menos
lines.value.draws: empata

lines.example.title: Cómo se gana
lines.example.done: Entendido
lines.example.layers: >-
  Las capas están una sobre otra, y una línea puede atravesarlas: en recto o, como aquí, avanzando un paso en cada capa.
lines.example.edge: >-
  Esta sale por un borde y vuelve por el opuesto. Las casillas tenues muestran lo que hay al otro lado del borde.
lines.example.mirror: >-
  Esta sale por un borde y vuelve por el opuesto, en espejo. Las casillas tenues muestran lo que hay al otro lado del
  borde.
lines.example.terms: >-
  A un «cuatro» le falta una jugada para cinco. A un «tres abierto» le falta una para ser un cuatro abierto por los dos
  extremos.
lines.example.no-line: Este tablero está lleno y no tiene ninguna línea, así que gana {second}.
lines.example.more-lines: En este tablero lleno gana {first}.
lines.example.too-long: A esta fila le sobra una, así que no gana.
lines.example.foul: >-
  Negro no puede formar dos treses abiertos a la vez, como haría aquí en ✕, ni dos cuatros, ni seis en raya. Eso es
  falta. Blanco no tiene faltas.
