# Cards' names have no article, so that they fit any case. Lines' names fit the nominative and
# the accusative, so no message puts one in the dative.
series.easy: Leicht
series.classic: Klassik
series.packed: Voll
series.tens: Zehner
series.hard: Schwer

variant.divisor: Vielfache von {divisor}
variant.diag: Diagonalen
variant.no-diag: ohne Diagonalen
variant.migrate: Schieben
variant.jokers: Joker
variant.full: Abräumen bei vollem Raster

card.none: leer
card.joker: Joker
card.name: "{suit}-{rank}"
card.rank.A: Ass
card.rank.2: Zwei
card.rank.3: Drei
card.rank.4: Vier
card.rank.5: Fünf
card.rank.6: Sechs
card.rank.7: Sieben
card.rank.8: Acht
card.rank.9: Neun
card.rank.T: Zehn
card.rank.J: Bube
card.rank.Q: Dame
card.rank.K: König
card.suit.C: Kreuz
card.suit.D: Karo
card.suit.H: Herz
card.suit.S: Pik
card.letter.A: A
card.letter.J: B
card.letter.Q: D
card.letter.K: K

grid.line.1: Reihe 1
grid.line.2: Reihe 2
grid.line.3: Reihe 3
grid.line.a: Spalte a
grid.line.b: Spalte b
grid.line.c: Spalte c
grid.line.u: die steigende Diagonale
grid.line.d: die fallende Diagonale
grid.way.up: nach oben
grid.way.down: nach unten
grid.way.left: nach links
grid.way.right: nach rechts

goal.plain: Räum alle Karten ab, in Linien, die ein Vielfaches von {divisor} ergeben.
goal.no-diagonals: Räum alle Karten ab, in Reihen oder Spalten, die ein Vielfaches von {divisor} ergeben.
goal.full: Räum alle Karten ab, in Linien, die ein Vielfaches von {divisor} ergeben. Füll erst das Raster.
goal.full-no-diagonals: Räum alles ab, in Reihen oder Spalten, die ein Vielfaches von {divisor} ergeben. Füll erst das Raster.

prompt.won: Gewonnen! Stapel und Raster sind leer.
prompt.grid-full: Das Raster ist voll, und keine Linie geht auf. Die Partie ist verloren.
prompt.deck-out: Der Stapel ist leer, und keine Linie geht auf. Die Partie ist verloren.
prompt.ready: Du kannst {lines} abräumen.
prompt.last-call: Du kannst auch {lines} abräumen. Legst du eine Karte, musst du wieder auf ein volles Raster warten.
prompt.waiting: Sobald das Raster voll ist, kannst du {lines} abräumen.
prompt.waiting-for-deck: Sobald der Stapel leer ist, kannst du {lines} abräumen.
prompt.slide: "Ein Rand ist frei: Mit den Pfeilen schiebst du alle Karten {ways}."

action.told: "{action}: {reason}."
action.place: "{Card} auf {square}"
action.clear: "{Line} abräumen"
action.slide: "{Way} schieben"

reason.slide-to-complete: so kann {card} eine Linie vervollständigen
reason.opens.up: macht unten eine Reihe frei
reason.opens.down: macht oben eine Reihe frei
reason.opens.left: macht rechts eine Spalte frei
reason.opens.right: macht links eine Spalte frei
reason.shifts: verschiebt jede Karte um ein Feld
reason.moves-nothing: bewegt nichts, denn das Raster ist leer
reason.completes: vervollständigt {line} mit der Summe {sum}
reason.completes-also: "{first}, dazu {line}"
reason.loses: lässt keine Linie zum Abräumen
reason.fills: füllt das Raster, sodass du {line} abräumen kannst
reason.ends-deck: leert den Stapel, und du kannst {line} abräumen
reason.last-card: so kann die letzte Karte eine Linie vervollständigen
reason.outs-and-line: lässt {outs} von {count} Karten als Outs und hebt {line} für später auf
reason.outs: lässt {outs} von {count} Karten als Outs
reason.keeps-line: hebt {line} zum späteren Abräumen auf
reason.blocks: blockiert {line} und lässt keine Outs
reason.blocks-until-slide: blockiert {line} und lässt ohne Schieben keine Outs
reason.leaves-open:
  one: lässt {count} Linie durch {square} offen
  other: lässt {count} Linien durch {square} offen
reason.wins: leert das Raster und gewinnt
reason.strands:
  one: lässt {count} Karte übrig und keine Linie zum Abräumen
  other: lässt {count} Karten übrig und keine Linie zum Abräumen
reason.leaves-cards:
  one: lässt noch {count} Karte zum Abräumen
  other: lässt noch {count} Karten zum Abräumen
reason.clear-to-complete: macht drei Felder frei, und {card} kann eine Linie vervollständigen
reason.makes-room: schafft Platz im vollen Raster
reason.takes:
  one: entfernt drei Karten mit der Summe {sum} und lässt {count} Feld frei
  other: entfernt drei Karten mit der Summe {sum} und lässt {count} Felder frei

difference.none: Der Trainer erwartet, dass sich sein Zug später auszahlt, doch an keiner einzelnen Linie sieht man, warum.
difference.no-split: Dir bleiben {count} Karten, die sich nicht alle in Dreiergruppen mit einem Vielfachen von {divisor} aufteilen lassen. Beim Trainer geht das.
difference.missed: Der Trainer vervollständigt mit dieser Karte {line}, du keine Linie.
difference.clearing-ended: Du legst die Karte, ohne {line} abzuräumen, und nun muss diese Linie warten. Der Trainer räumt sie zuerst ab.
difference.late: Du legst die Karte vor dem Abräumen. Der Trainer räumt erst {line} ab und macht so {square} für sie frei.
difference.early-for-line: Du räumst {line} zu früh ab. Der Trainer vervollständigt mit einer ihrer Karten erst {other}.
difference.early:
  one: Du räumst {line} zu früh ab, und {other} verliert eine Karte. Der Trainer wartet, denn {count} verdeckte Karte würde auch diese Linie vervollständigen.
  other: Du räumst {line} zu früh ab, und {other} verliert eine Karte. Der Trainer wartet, denn {count} verdeckte Karten würden auch diese Linie vervollständigen.
difference.lines: Der Trainer kann von hier aus {count} Linien abräumen, du nur {yours}.
difference.blocked:
  one: Du blockierst {line}, obwohl {count} verdeckte Karte sie vervollständigt hätte. Der Trainer hält sie offen.
  other: Du blockierst {line}, obwohl {count} verdeckte Karten sie vervollständigt hätten. Der Trainer hält sie offen.
difference.dead: Bei dir braucht {line} eine Karte mit dem Wert {values}, und davon ist keine mehr übrig.
difference.homeless:
  one: Bei dir liegt {count} Karte in keiner Linie, die sich mit den restlichen Karten vervollständigen ließe, beim Trainer {theirs}.
  other: Bei dir liegen {count} Karten in keiner Linie, die sich mit den restlichen Karten vervollständigen ließe, beim Trainer {theirs}.
difference.other-line:
  one: Du räumst {line} ab und hast am Ende {count} Out. Der Trainer räumt {other} ab, was besser zur offenen Karte passt, und hat {theirs}.
  other: Du räumst {line} ab und hast am Ende {count} Outs. Der Trainer räumt {other} ab, was besser zur offenen Karte passt, und hat {theirs}.
difference.twins:
  one: Bei dir brauchen {line} und {other} beide den Wert {values}. So hast du {count} Out, der Trainer {theirs}.
  other: Bei dir brauchen {line} und {other} beide den Wert {values}. So hast du {count} Outs, der Trainer {theirs}.
difference.outs:
  one: Du hast danach {count} Out, der Trainer {theirs}.
  other: Du hast danach {count} Outs, der Trainer {theirs}.
difference.outs-after:
  one: Nach dem Abräumen hast du {count} Out, der Trainer {theirs}.
  other: Nach dem Abräumen hast du {count} Outs, der Trainer {theirs}.
difference.stuck:
  one: Bei dir ist {count} Linie durch eine falsche Summe blockiert, beim Trainer {theirs}.
  other: Bei dir sind {count} Linien durch eine falsche Summe blockiert, beim Trainer {theirs}.
difference.lost: Dir bleibt keine Linie zum Abräumen, und du verlierst sofort.
difference.stranded: Deine übrigen Karten lassen sich nicht alle abräumen, die des Trainers schon.
difference.hopeless: Du kannst nicht mehr gewinnen, egal wie die letzten Karten kommen. Der Trainer kann es noch.
difference.fatal: Hat die nächste Karte den Wert {values}, kannst du nicht mehr gewinnen, der Trainer schon.
difference.in-hand: Der Trainer lässt {line} vollständig liegen und kann sie später sicher abräumen. Du hast keine vollständige Linie.
difference.spare:
  one: Du hast danach {count} Feld, auf dem eine unpassende Karte keine Linie verdirbt, der Trainer {theirs}.
  other: Du hast danach {count} Felder, auf denen eine unpassende Karte keine Linie verdirbt, der Trainer {theirs}.
difference.requests:
  one: Du hast danach {count} Linie, die die nächste Karte vervollständigen könnte, der Trainer {theirs}.
  other: Du hast danach {count} Linien, die die nächste Karte vervollständigen könnte, der Trainer {theirs}.
difference.next:
  one: Angenommen, die nächste Karte hat den Wert {values}, wie {count} von {unseen} verdeckten Karten. Bei dir {yours}. Beim Trainer {theirs}.
  other: Angenommen, die nächste Karte hat den Wert {values}, wie {count} von {unseen} verdeckten Karten. Bei dir {yours}. Beim Trainer {theirs}.

next.completes: kommt sie auf {square} und vervollständigt {line}
next.completes-outs:
  one: kommt sie auf {square} und vervollständigt {line}, und nach allem Abräumen bleibt {count} Out
  other: kommt sie auf {square} und vervollständigt {line}, und nach allem Abräumen bleiben {count} Outs
next.blocks: liegt sie am besten auf {square} und blockiert dort {line}
next.no-line: liegt sie am besten auf {square} und vervollständigt dort keine Linie
next.harmless: kommt sie auf {square} und verdirbt keine Linie
next.loses: kommt sie auf {square}, keine Linie geht auf, und die Partie ist verloren
next.outs:
  one: liegt sie am besten auf {square} und lässt {count} Out
  other: liegt sie am besten auf {square} und lässt {count} Outs
next.more-outs:
  one: "kommt sie auf {square} und lässt {count} Out: {Line} wartet dann auf den Wert {values}, bei dir aber keine Linie"
  other: "kommt sie auf {square} und lässt {count} Outs: {Line} wartet dann auf den Wert {values}, bei dir aber keine Linie"
next.after-clear: wird {line} abgeräumt, und dann {then}
next.after-slide: werden die Karten {way} geschoben, und dann {then}

comparison.yours: Dein Zug
comparison.coach: Zug des Trainers
comparison.next.yours: Du, eine Karte später
comparison.next.coach: Trainer, eine Karte später
comparison.line.complete: "{Line} ergibt {sum} und ist vollständig."
comparison.line.stuck: "{Line} ergibt {sum} und ist blockiert."
comparison.line.needs: "{Line} braucht {values}."
comparison.line.open:
  one: "{Line} hat {count} Karte."
  other: "{Line} hat {count} Karten."

illegal.over: die Partie ist zu Ende
illegal.deck-out: der Stapel ist leer, es gibt keine Karte zu legen
illegal.taken: auf {square} liegt schon {card}
illegal.diagonal: Diagonalen lassen sich nach diesen Regeln nicht abräumen
illegal.incomplete: "{line} hat keine drei Karten"
illegal.sum: "{line} ergibt {sum}, und das ist kein Vielfaches von {divisor}"
illegal.not-full: nach diesen Regeln wird erst abgeräumt, wenn das Raster voll oder der Stapel leer ist
illegal.slide: nach diesen Regeln wird nicht geschoben
illegal.edge: du kannst nur {way} schieben, solange {line} leer ist
illegal.nothing-to-slide: das Raster ist leer, es gibt nichts zu schieben
illegal.unknown: diesen Zug gibt es nicht

bad-moves.illegal: "{Cause}."
bad-moves.square: "{Cause}."
bad-moves.in-list: "Zug {number} ({move}): {Cause}."
bad-moves.too-many: Die Zugliste überschreitet die Grenze von {count} Zügen.
bad-moves.unknown: "Zug {number}: {typed} ist kein Zug. Schreib ein Feld (a1 bis c3), eine Linie zum Abräumen (xa xb xc x1 x2 x3 xu xd) oder eine Richtung zum Schieben (up down left right)."

bad-variant.start: Dieser Link verlangt unbekannte Regeln, {typed}. Wähl die Regeln aus der Liste.
bad-variant.switch: "Dieser Link verlangt unbekannte Regeln, {typed}: {part} ist keine Regel. Wähl die Regeln aus der Liste."
bad-variant.twice: "Dieser Link verlangt unbekannte Regeln, {typed}: {part} kommt zweimal vor. Wähl die Regeln aus der Liste."

bad-card.unknown: "{typed} ist keine Karte. Schreib in englischen Kürzeln einen Wert (A, 2 bis 10, T, J für Bube, Q für Dame, K) und eine Farbe (C Kreuz, D Karo, H Herz, S Pik), etwa 10H, oder JK für einen Joker."
bad-card.no-suit: "{typed} hat keine Farbe. Schreib in englischen Kürzeln einen Wert (A, 2 bis 10, T, J für Bube, Q für Dame, K) und eine Farbe (C Kreuz, D Karo, H Herz, S Pik), etwa 10H, oder JK für einen Joker."

bad-deck.place: Karte {position} (Zeile {line})
bad-deck.size:
  one: der Stapel hat {count} Karte und braucht {needed}
  other: der Stapel hat {count} Karten und braucht {needed}
bad-deck.one-of: einmal {rank}
bad-deck.more: "{cards} und {count} weitere"
bad-deck.twice: "{code} ({card}) kommt zweimal vor: als {first} und als {second}"
bad-deck.extra: "{place} ist einmal {rank} zu viel: Ein Kartenspiel hat davon {count}"
bad-deck.alone: "{Cause}."
bad-deck.and-size: "{Cause}; {size}."
bad-deck.empty: "Der Stapel ist leer: Er hat 0 Karten und braucht {needed}."
bad-deck.large: Der Stapel überschreitet die Grenze von {limit} KiB.
bad-deck.not-a-card: "{Place}: {typed} ist keine Karte. Schreib in englischen Kürzeln einen Wert (A, 2 bis 10, T, J für Bube, Q für Dame, K) und eine Farbe (C Kreuz, D Karo, H Herz, S Pik), etwa 10H, oder JK für einen Joker. Setz # vor Titel und Notizen."
bad-deck.needs-jokers: "{Size} nach diesen Regeln; wähl Regeln ohne Joker aus der Liste."
bad-deck.has-jokers: "{Size} nach diesen Regeln; wähl Regeln mit Jokern aus der Liste."
bad-deck.lacks: "{Size}. Was fehlt: {cards}."
bad-deck.stray-joker: "{Place} ist ein Joker, aber diese Regeln kennen keine. Der Stapel hat {count} Karten und braucht 51 ohne Joker oder 54 bei Regeln mit Jokern."
bad-deck.whole-pack: "{Size}; lass eine Bildkarte weg, etwa KS (Pik-König)."
bad-deck.short: "{Size}. Was fehlt: {cards}. Nur eine Bildkarte darf wegbleiben."
bad-deck.not-court: "Was im Stapel fehlt: {cards}. Die weggelassene Karte muss Bube, Dame oder König sein."
