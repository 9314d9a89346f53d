# Each phrase fills {does} after a singular subject, in a main clause.
explain.step: "{step}/{steps}. {side} spielt {move}. Das {does}."
explain.turn: "{side} spielt {move}. Das {does}."
explain.yours: Du hast {move} gespielt. Das {does}.
explain.theirs: Die Gegenseite hat {move} gespielt. Das {does}.
explain.plain: "{side} spielt {move}."
explain.cell: "{cell}"
explain.both: "{stops} und {makes}"

explain.blocks.four: blockiert den Vierer
explain.blocks.three: blockiert den offenen Dreier
explain.leaves.four: lässt einen Vierer stehen
explain.leaves.three: lässt noch einen offenen Dreier stehen
explain.makes.four: bildet einen Vierer
explain.makes.four-foul: bildet einen Vierer, den nur ein verbotener Zug blockieren könnte
explain.makes.open-four: bildet einen Vierer, der an beiden Enden offen ist
explain.makes.double-four: bildet zwei Vierer auf einmal
explain.makes.four-three: bildet zugleich einen Vierer und einen offenen Dreier
explain.makes.double-three: bildet zwei offene Dreier auf einmal
explain.makes.three: bildet einen offenen Dreier
explain.threatens.fours: droht mit einem Vierer nach dem anderen zu gewinnen
explain.idle.five: bildet weder einen Vierer noch einen offenen Dreier

explain.blocks.line: blockiert die Linie
explain.blocks.one-way: blockiert nur einen der Gewinnwege
explain.blocks.fork: verhindert eine Doppeldrohung
explain.leaves.line: lässt eine Linie offen
explain.leaves.fork: verhindert eine Doppeldrohung, erlaubt aber eine andere
explain.spoils:
  one: blockiert eine Linie, in der schon {count} Feld besetzt ist
  other: blockiert eine Linie, in der schon {count} Felder besetzt sind
explain.makes.line: droht eine Linie zu vollenden
explain.makes.fork: "stellt eine Doppeldrohung auf: Zwei Felder vollenden eine Linie"
explain.makes.line-and-fork: droht mit einer Linie und bereitet eine Doppeldrohung vor
explain.threatens.fork: bereitet eine Doppeldrohung vor
explain.threatens.run: bereitet einen Sieg mit einer Drohung nach der anderen vor
explain.idle.line: stellt keine direkte Drohung auf

explain.pair.blocks: wehrt alle Drohungen ab
explain.pair.leaves: lässt eine Drohung stehen
explain.pair.one: droht mit einer Linie, die ein Stein blockieren kann
explain.pair.two: droht mit Linien, gegen die beide Steine nötig sind
explain.pair.fork: stellt mehr Drohungen auf, als zwei Steine abwehren können
explain.pair.idle: stellt keine Drohung auf

explain.safe.not: erlaubt eine Antwort, die sofort gewinnt
explain.safe.only: ist der einzige sichere Zug
explain.safe.no-reply: lässt keine sichere Antwort zu
explain.safe.one-reply: lässt nur eine sichere Antwort zu
explain.scores:
  one: bringt eine Linie
  other: bringt {count} Linien
