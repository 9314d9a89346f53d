embargo.play: Spiel das Rätsel
endgame-answer.composed: Von der Redaktion komponiert. Genau eine Folge von Feldern gewinnt, egal wann du abräumst.
day.to-others: Spiel die anderen Rätsel des Tages
solution.show: Lösung zeigen
solution.needs-script: Dein Browser berechnet sie und braucht dafür JavaScript.
day.solution-opens: Diese Lösung erscheint am {date}.
