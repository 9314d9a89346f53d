paper.cards.squares: >-
  Las casillas van de a1, abajo a la izquierda, a c3, arriba a la derecha. Una línea se nombra por sus dos extremos,
  como a1-c3.
paper.rule.placing.title: Colocar cartas
paper.rule.placing.text: >-
  Las cartas que hay bajo el tablero salen de una en una, en orden de lectura. Pon cada una en una casilla vacía.
  Ganas cuando has retirado todas las cartas. Pierdes cuando el tablero se llena, o se acaban las cartas, y no se
  puede retirar ninguna línea.
paper.rule.best-move.title: La mejor jugada
paper.rule.best-move.text: >-
  Las cartas salen de una en una, y cada una va a una casilla vacía. Ganas cuando las has retirado todas. Pierdes
  cuando el tablero se llena, o se acaba el mazo, y no se puede retirar ninguna línea. La siguiente carta está bajo el
  tablero, y el orden de las demás no se conoce. Encuentra la jugada con más probabilidades de ganar: una casilla para
  esa carta o una línea que retirar antes.
paper.rule.clearing.title: Retirar
paper.rule.clearing.text: >-
  Una línea son tres cartas en una fila, una columna o una diagonal. Puedes retirarla si suma un múltiplo del número
  que indica el reto. Los ases valen 1, y J, Q y K valen 10. Los palos no importan. Una línea puede esperar mientras
  colocas más cartas. Si dos líneas se cruzan, solo sale una.
paper.rule.no-diagonals.title: Sin diagonales
paper.rule.no-diagonals.text: Si un reto dice «filas o columnas», las diagonales no cuentan.
paper.rule.full.title: Tablero lleno
paper.rule.full.text: >-
  Si un reto dice «Llena antes el tablero», solo puedes retirar desde que el tablero se llena hasta que colocas la
  siguiente carta, y cuando se acaban las cartas.
paper.rule.sliding.title: Deslizar
paper.rule.sliding.text: >-
  Si un reto lo permite, puedes mover todas las cartas a la vez una casilla hacia una fila o columna exterior vacía.
paper.rule.jokers.title: Comodines
paper.rule.jokers.text: Una carta con una estrella es un comodín, y vale 10.
