practice.kind.endgame: Endspiele

practice.theme.one-split.name: Zuerst die Dreiergruppen
practice.theme.one-split.about: Die Karten lassen sich nur auf eine Art in Dreiergruppen aufteilen, also finde sie, bevor du legst.
practice.theme.crossing.name: Kreuzende Linien
practice.theme.crossing.about: Eine blockierte Linie lässt sich vervollständigen, sobald eine kreuzende Linie die falsche Karte mitgenommen hat.
practice.theme.decline.name: Auf eine Linie verzichten
practice.theme.decline.about: Eine Karte könnte eine Linie vervollständigen, wird aber woanders gebraucht.
practice.theme.wait.name: Abräumen muss warten
practice.theme.wait.about: Eine fertige Linie muss liegen bleiben, während du eine weitere Karte legst.
