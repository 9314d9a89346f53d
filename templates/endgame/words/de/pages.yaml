series.endgame: Endspiel
kind.endgame.today: das Endspiel des Tages
kind.endgame.that-day: Das Endspiel dieses Tages
kind.endgame.invitation: Zum Endspiel des Tages
kind.endgame.title: Endspiel für {date}

endgame-page.menu: Endspiel
endgame-page.description: Die letzten Karten einer Patience liegen offen. Finde den einzigen Weg, sie alle abzuräumen.
endgame-page.heading: Eine Minute, ganz ohne Glück
endgame-page.intro: Eine Patience ist fast zu Ende, und ihre letzten Karten liegen offen. Leg sie der Reihe nach auf freie Felder und räum Linien ab, bis keine Karte übrig ist. Ein Ass zählt 1, und Bube, Dame und König zählen 10. Für jede Karte ist genau ein Feld richtig.
endgame-page.any: Das Endspiel eines beliebigen Spiels
endgame-page.seed: Spielnummer
endgame-page.cards: Restliche Karten
endgame-page.cards-help: Von 4 bis 8. Ohne Angabe sind es sechs, oder weniger, wenn dieses Spiel kein so langes Endspiel hat.
endgame-page.open: Endspiel öffnen
endgame-page.feed:
  one: Ein Endspiel mit {count} Karte.
  other: Ein Endspiel mit {count} Karten.
endgame-page.to-come: Die restlichen Karten, von links nach rechts
endgame-page.picture: "Das Raster: {squares}. Es folgen der Reihe nach: {cards}."

endgame-answer.about:
  one: Die letzte Karte von Spiel Nr. {seed}. Genau ein Feld ist richtig.
  other: Die letzten {count} Karten von Spiel Nr. {seed}. Für jede Karte ist genau ein Feld richtig.
endgame-answer.try: Erst selbst versuchen
endgame-answer.show: Lösung zeigen
kind.endgame.short: Endspiel
endgame-answer.composed: Die Redaktion hat dieses Endspiel erstellt. Für jede Karte ist genau ein Feld richtig.
