embargo.play: Play the puzzle
endgame-answer.composed: Composed by the editor. Exactly one sequence of squares wins, however the clears are timed.
