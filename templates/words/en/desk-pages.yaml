embargo.play: Play the puzzle
endgame-answer.composed: Composed by the editor. Exactly one sequence of squares wins, however the clears are timed.
day.to-others: Play the day’s other puzzles
solution.show: Show the solution
solution.needs-script: Your browser works it out, which needs JavaScript.
day.solution-opens: This solution opens on {date}.
