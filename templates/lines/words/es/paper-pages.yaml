paper.lines.legend: >-
  En un tablero, los números dan el orden de las jugadas. La solución muestra una defensa, y también puedes ganar
  contra cualquier otra.
paper.rule.lines.title: Retos de líneas
paper.rule.lines.text: >-
  Dos jugadores juegan por turnos en un sitio vacío, y nada se mueve ni se captura. Una línea va en horizontal, en
  vertical o en diagonal, sin huecos. «Gana en 3 jugadas» significa que ganas como muy tarde con tu tercera jugada, se
  defienda como se defienda tu rival. Encuentra la primera jugada y cómo seguir.
paper.rule.stones.title: Piedras
paper.rule.stones.text: >-
  Las piedras van en los cruces de la cuadrícula. Donde la cuadrícula sigue más allá del borde del dibujo, también
  sigue el tablero.
paper.rule.layers.title: Capas
paper.rule.layers.text: >-
  Las capas, apiladas por orden, forman un solo tablero, y b2.3 es la casilla b2 de la capa 3. Una línea puede estar
  en una capa o atravesar varias. De una casilla a la siguiente, la columna, la fila y cada número de capa deben
  quedarse igual, subir siempre de uno en uno o bajar siempre de uno en uno.
paper.rule.fouls.title: Faltas
paper.rule.fouls.text: >-
  En renju, las negras necesitan cinco justas. Cualquier otra piedra negra es falta, y no se puede jugar ni para
  bloquear, si forma seis o más en raya, dos cuatros o dos treses. A un cuatro le falta una piedra para ser cinco. A
  un tres le falta una piedra legal para ser un cuatro sin huecos que pueda llegar a cinco por ambos extremos. Las
  cruces marcan las faltas al empezar, y las jugadas siguientes pueden cambiarlas. Las blancas no tienen faltas, y
  ganan con cinco o más.
