# The rules, which a sheet or a booklet prints once.
paper.lines.legend: >-
  On a board, the numbers give the order of the moves. The answer shows one defence, and you can win against any other
  too.
paper.rule.lines.title: Line puzzles
paper.rule.lines.text: >-
  Two players take turns to play on an empty place, and nothing is ever moved or taken. A line runs across, down or
  diagonally, with no gap. “Win in 3 moves” means that you win by your third move, however your opponent defends. Find
  the first move, and how to follow it up.
paper.rule.stones.title: Stones
paper.rule.stones.text: >-
  Stones go where the grid’s lines cross. Where those lines run on past the edge of the picture, so does the board.
paper.rule.layers.title: Layers
paper.rule.layers.text: >-
  The layers are one board, stacked in order, and b2.3 is cell b2 of layer 3. A line may lie in one layer or run
  through several. From each of its cells to the next, the column, the row and each layer number must stay the same,
  keep rising by one or keep falling by one.
paper.rule.fouls.title: Fouls
paper.rule.fouls.text: >-
  In renju, Black needs exactly five. Any other black stone is a foul, and may not be played even to block, if it
  makes six or more in a row, two fours or two threes. A four is one stone short of five. A three is one legal stone
  short of an unbroken four that can become five at either end. A cross marks each foul at the start, and later moves
  can change them. White has no fouls, and wins with five or more.
