find-move.goal: Find the best move. The row of small numbers counts the cards left in the deck.
find-move.rules: >-
  Make one move: tap an empty square, or the sum of a line that can be cleared. It is right if its chance of winning
  is within one percentage point of the best move’s.
find-move.right: That is the move. With perfect play from here, you win {chance} of games.
find-move.wrong: "Best: {action}. That wins {best} of games with perfect play, and your move {chance}."
find-move.right-by-coach: That is the move. The coach puts your chance of winning at {chance}.
find-move.wrong-by-coach: "Best: {action}. The coach gives that a chance of {best}, and your move {chance}."
find-move.suppose: Suppose that you had made the obvious move, and the coach the right one.
find-move.as-played: Here is the move from your game. The coach makes the right one.
review.queued:
  one: "{count} of these moves was added to your mistakes, so that you can try it again."
  other: "{count} of these moves were added to your mistakes, so that you can try them again."
review.practise: Practise your mistakes
