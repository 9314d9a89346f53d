embargo.play: Play the puzzle
