# The rules, which a sheet or a booklet prints once.
paper.cards.squares: >-
  Squares run from a1 at the bottom left to c3 at the top right. A line is named by its two ends, as in a1-c3.
paper.rule.placing.title: Placing cards
paper.rule.placing.text: >-
  The cards below the grid come one at a time, in reading order. Put each on an empty square. You win when every card
  has been cleared. You lose when the grid is full, or the cards have run out, and no line can be cleared.
paper.rule.best-move.title: The best move
paper.rule.best-move.text: >-
  Cards come one at a time, and each goes on an empty square. You win when every card has been cleared. You lose when
  the grid is full, or the deck is out, and no line can be cleared. The next card lies below the grid, and the order
  of the rest is unknown. Find the move with the best chance of winning: a square for that card, or a line to clear
  first.
paper.rule.clearing.title: Clearing
paper.rule.clearing.text: >-
  A line is three cards in a row, a column or a diagonal. You may take it off the grid if its sum is a multiple of the
  number that the puzzle gives. Aces count 1, and J, Q and K count 10. Suits do not matter. A clear may wait while you
  place more cards. If two lines cross, only one of them can go.
paper.rule.no-diagonals.title: No diagonals
paper.rule.no-diagonals.text: Where a puzzle says “rows or columns”, diagonals do not count.
paper.rule.full.title: A full grid
paper.rule.full.text: >-
  Where a puzzle says “Fill the grid first”, you may clear only from the moment the grid fills until you place the
  next card, and once the cards have run out.
paper.rule.sliding.title: Sliding
paper.rule.sliding.text: >-
  Where a puzzle allows it, you may shift all the cards together by one square, toward an outer row or column that is
  empty.
paper.rule.jokers.title: Jokers
paper.rule.jokers.text: A card with a star is a joker, and counts 10.
