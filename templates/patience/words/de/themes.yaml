practice.kind.move: Finde den Zug

practice.theme.outs.name: Outs
practice.theme.outs.about: Kein Feld lässt mehr Outs als das beste, also zähl sie zuerst und wähle dann.
practice.theme.no-block.name: Nicht blockieren
practice.theme.no-block.about: Das beste Feld blockiert weniger Linien mit einer falschen Summe als das naheliegende.
practice.theme.centre.name: Fünfer in die Mitte
practice.theme.centre.about: Ein Vielfaches von fünf gehört in die Mitte, wo sich vier Linien treffen.
practice.theme.gone-card.name: Eine Karte, die fehlt
practice.theme.gone-card.about: Das naheliegende Feld bildet ein Paar, das keine der übrigen Karten vervollständigen kann.
practice.theme.last-threes.name: Die letzten Dreiergruppen
practice.theme.last-threes.about: Es sind höchstens neun Karten übrig, also kannst du alle benennen und ihre Linien planen.
practice.theme.keep-threes.name: Der Rest muss aufgehen
practice.theme.keep-threes.about: Nach einer verlockenden Linie ließen sich die übrigen Karten nicht mehr in Dreiergruppen aufteilen.
practice.theme.homes.name: Jeder Karte eine Linie
practice.theme.homes.about: Das beste Feld lässt weniger Karten ohne eine Linie, die sich noch vervollständigen lässt.
practice.theme.look-first.name: Erst schauen, dann abräumen
practice.theme.look-first.about: Eine Linie ist fertig, aber zuerst sollte eine andere abgeräumt oder die Karte gelegt werden.
practice.theme.make-tens.name: Zehner bilden
practice.theme.make-tens.about: Wenn Linien 10, 20 oder 30 ergeben müssen, bildet das beste Feld ein Paar, dem eine Zehn oder eine Bildkarte fehlt.
