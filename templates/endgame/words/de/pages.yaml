series.endgame: Endspiel
kind.endgame.today: das Endspiel des Tages
kind.endgame.that-day: Das Endspiel dieses Tages
kind.endgame.invitation: Zum Endspiel des Tages
kind.endgame.title: Endspiel für {date}

endgame-page.menu: Endspiel
endgame-page.description: Die letzten Karten einer Patience liegen offen. Finde den einzigen Weg, sie alle abzuräumen.
endgame-page.heading: Eine Minute, ganz ohne Glück
endgame-page.intro: Eine Patience ist fast zu Ende, und ihre letzten Karten liegen offen. Leg sie der Reihe nach auf freie Felder und räum Linien ab, bis keine Karte übrig ist. Asse zählen 1, Bildkarten 10. Genau eine Folge von Feldern gewinnt.
endgame-page.any: Ein beliebiges Endspiel
endgame-page.seed: Spielnummer
endgame-page.cards: Restliche Karten
endgame-page.cards-help: Von 4 bis 8. Ohne Angabe sind es sechs oder so viele, wie die Spielnummer erlaubt.
endgame-page.open: Endspiel öffnen
endgame-page.feed:
  one: Ein Endspiel mit {count} Karte.
  other: Ein Endspiel mit {count} Karten.
endgame-page.to-come: Es folgen, von links
endgame-page.picture: "Das Raster: {squares}. Es folgen der Reihe nach: {cards}."

endgame-answer.about:
  one: Die letzte Karte von Spielnummer {seed}. Genau ein Feld gewinnt.
  other: Die letzten {count} Karten von Spielnummer {seed}. Genau eine Folge von Feldern gewinnt, egal wann du abräumst.
endgame-answer.try: Erst selbst versuchen
endgame-answer.show: Lösung zeigen
kind.endgame.short: Endspiel
endgame-answer.composed: Von der Redaktion komponiert. Genau eine Folge von Feldern gewinnt, egal wann du abräumst.
