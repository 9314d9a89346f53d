embargo.play: Spiel das Rätsel
endgame-answer.composed: Von der Redaktion komponiert. Genau eine Folge von Feldern gewinnt, egal wann du abräumst.
