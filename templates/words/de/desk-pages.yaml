embargo.play: Spiel das Rätsel
