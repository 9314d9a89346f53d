practice.kind.lines: Linienrätsel

practice.theme.fork.name: Gabel
practice.theme.fork.about: Stell auf einem kleinen Brett zwei Drohungen zugleich auf, denn nur eine lässt sich blockieren.
practice.theme.open-four.name: Offener Vierer
practice.theme.open-four.about: Bilde vier in einer Reihe mit zwei freien Enden, denn das lässt sich nicht blockieren.
practice.theme.four-three.name: Vierer und Dreier
practice.theme.four-three.about: Ein Stein bildet einen Vierer und einen Dreier, und der Dreier gewinnt, sobald der Vierer blockiert ist.
practice.theme.double-three.name: Doppeldreier
practice.theme.double-three.about: Ein Stein bildet zwei offene Dreier, und nur einer davon lässt sich aufhalten.
practice.theme.fours.name: Drohung auf Drohung
practice.theme.fours.about: Jeder Zug droht eine Linie zu vollenden, sodass dein Gegner nie eine Wahl hat.
practice.theme.quiet.name: Ein stiller Anfang
practice.theme.quiet.about: Der erste Zug droht noch keine Linie zu vollenden, bereitet aber die entscheidenden Drohungen vor.
practice.theme.forced-foul.name: Erzwungenes Foul
practice.theme.forced-foul.about: Im Renju bildet Weiß einen Vierer, den Schwarz nur mit einem verbotenen Zug blockieren könnte.
practice.theme.cube.name: Linien im Würfel
practice.theme.cube.about: Das Brett ist ein Würfel, also kann eine Linie durch alle Ebenen laufen.
