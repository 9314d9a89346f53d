# Each phrase fills {does} after a singular subject, in a main clause.
explain.step: "{step}/{steps}. {side} spielt {move}. Das {does}."
explain.turn: "{side} spielt {move}. Das {does}."
explain.yours: Dein Zug {move} {does}.
explain.theirs: Die Antwort {move} {does}.
explain.plain: "{side} spielt {move}."
explain.cell: "{cell}"
explain.both: "{stops} und {makes}"

explain.blocks.four: blockiert den Vierer
explain.blocks.three: blockiert den offenen Dreier
explain.leaves.four: lässt einen Vierer stehen
explain.leaves.three: lässt noch einen offenen Dreier stehen
explain.makes.four: bildet einen Vierer
explain.makes.four-foul: bildet einen Vierer, den nur ein verbotener Zug blockieren könnte
explain.makes.open-four: bildet einen offenen Vierer
explain.makes.double-four: bildet eine Gabel aus zwei Vierern
explain.makes.four-three: bildet eine Gabel aus Vierer und offenem Dreier
explain.makes.double-three: bildet eine Gabel aus zwei offenen Dreiern
explain.makes.three: bildet einen offenen Dreier
explain.threatens.fours: droht mit einem Sieg durch Vierer
explain.idle.five: bildet weder einen Vierer noch einen offenen Dreier

explain.blocks.line: blockiert die Linie
explain.blocks.one-way: blockiert nur einen der Gewinnwege
explain.blocks.fork: verhindert die Gabel
explain.leaves.line: lässt eine Linie offen
explain.leaves.fork: verhindert eine Gabel, erlaubt aber eine andere
explain.spoils:
  one: verdirbt eine Linie, in der schon {count} Feld besetzt ist
  other: verdirbt eine Linie, in der schon {count} Felder besetzt sind
explain.makes.line: droht eine Linie zu vollenden
explain.makes.fork: "bildet eine Gabel: Zwei Felder vollenden eine Linie"
explain.makes.line-and-fork: droht mit einer Linie und danach mit einer Gabel
explain.threatens.fork: droht mit einer Gabel
explain.threatens.run: droht mit einem Sieg durch zwingende Züge
explain.idle.line: stellt keine direkte Drohung auf

explain.pair.blocks: wehrt alle Drohungen ab
explain.pair.leaves: lässt eine Drohung stehen
explain.pair.one: droht mit einer Linie, die ein Stein blockieren kann
explain.pair.two: droht mit Linien, gegen die beide Steine nötig sind
explain.pair.fork: "bildet eine Gabel: mehr Drohungen, als zwei Steine abwehren können"
explain.pair.idle: stellt keine Drohung auf

explain.safe.not: lässt die Gegenseite sofort gewinnen
explain.safe.only: verliert als einziger Zug nicht sofort
explain.safe.no-reply: lässt nur sofort verlierende Antworten zu
explain.safe.one-reply: lässt nur eine nicht sofort verlierende Antwort zu
explain.scores:
  one: bringt eine Linie
  other: bringt {count} Linien
