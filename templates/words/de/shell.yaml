number.under: "<{number}"
number.over: ">{number}"

play.undo: Zurück
play.restart: Neu
play.try-again: Noch mal
play.hint: Tipp
play.show-move: Zeigen
play.result: Ergebnis
play.solution: Lösung
play.thinking: Moment …
play.loading: Es wird noch geladen …
play.close: Schließen
play.not-stored: Dieser Browser speichert deine Partie hier nicht. Beim Neuladen geht sie verloren.

tries.title: Deine anderen Versuche
tries.help: Wähl einen Versuch, um zu ihm zurückzukehren. Der jetzige bleibt auch erhalten.
tries.result.won:
  one: "Gewonnen: {count} Zug"
  other: "Gewonnen: {count} Züge"
tries.result.lost:
  one: "Verloren: {count} Zug"
  other: "Verloren: {count} Züge"
tries.result.open:
  one: "Offen: {count} Zug"
  other: "Offen: {count} Züge"

engine.failed: Das Spiel konnte nicht geladen werden. Prüf deine Verbindung und lade die Seite neu.
engine.stopped: Beim Berechnen ist etwas schiefgegangen. Du kannst weiterspielen.
engine.missing: >-
  In diesem Browser läuft das Spiel nicht, weil WebAssembly fehlt oder abgeschaltet ist. Die Anleitungen kannst du
  trotzdem lesen.

day.not-fetched: Das Rätsel konnte nicht geladen werden. Prüf deine Verbindung und lade die Seite neu.
day.opens: Dieses Rätsel erscheint am {date}.
day.starts: Die täglichen Rätsel beginnen am {date}.
day.ended: Nach dem {date} gibt es hier noch keine Rätsel.
day.none: "Für dieses Datum gibt es kein Rätsel: {date}."
day.over: "Das letzte Rätsel dieser Art gab es an diesem Datum: {date}."
day.begins: "Diese Art Rätsel gibt es täglich ab diesem Datum: {date}."
day.only-others: Für dieses Spiel gibt es am {date} kein Rätsel, für die anderen schon.
day.free-play: Freies Spiel
day.archive: Archiv

daily.tabs: Stufe
daily.tab: "{Series}, {standing}"
daily.name: "{puzzle} · {date}"
daily.greeting: "{Date}. {goal}"
daily.dated: "{Series}, {date}."
daily.learn: Neu hier? In einer Minute gelernt
daily.rules: So wird gespielt
daily.no-such-series: An diesem Tag gibt es kein Rätsel namens „{series}“. Hier ist ein anderes.
daily.unfinished: "Die Partie von gestern ist noch offen: weiterspielen"
daily.today: Zu den Rätseln von heute
daily.next: "Weiter: {series}"
level.others: Andere Stufen
level.note: "{Rules} · Schwierigkeit {grade} von {count}"

bar.label: Die Rätsel des Tages
bar.number: Nr. {number}
bar.standing.new: offen
bar.standing.open: begonnen
bar.standing.lost: noch mal
bar.standing.won: gelöst
bar.standing.unaided: gelöst

midnight.countdown: Neue Rätsel in {clock}
midnight.new-day: Ein neuer Tag hat begonnen. Zu den neuen Rätseln
midnight.dismiss: Später

standing.unaided: ohne Hilfe gewonnen
standing.won: gewonnen
standing.lost: verloren
standing.open: begonnen
standing.of-series: "{series} {standing}"

result.title-unaided: Gewonnen! ★
result.title-won: Gewonnen!
result.title-lost: Diesmal nicht
result.won: "Gewonnen: {help}"
result.lost: "Verloren: {help}"
result.summary: "{outcome}. {details}"
result.unaided: erster Versuch, ohne Hilfe
result.solution: mit der Lösung
result.try: "{count}. Versuch"
result.hints:
  one: "{count} Tipp"
  other: "{count} Tipps"
result.undos:
  one: "{count} Rücknahme"
  other: "{count} Rücknahmen"
result.score: von 100
result.streak:
  one: "Serie: {count} Tag"
  other: "Serie: {count} Tage"
result.more: Mehr
result.key: Jedes ❌ ist ein Fehlversuch, und jedes 🟩 ein Schritt zu deinem Sieg.
result.not-stored: Dieser Browser konnte die Partie nicht speichern. Sie zählt darum nicht in deiner Statistik.
summary.so-far: Dein Tag bisher
summary.played: Du hast Tag {number} gespielt
summary.won: Tag {number} ist geschafft!
summary.score: "{score}/100"
summary.more: Weiterspielen
summary.earlier: Frühere Tage
streak.to-week:
  one: Noch {count} Tag bis zur vollen Woche.
  other: Noch {count} Tage bis zur vollen Woche.
streak.weeks:
  one: "{count} ganze Woche ohne Lücke!"
  other: "{count} ganze Wochen ohne Lücke!"
streak.months:
  one: "{count} ganzer Monat ohne Lücke!"
  other: "{count} ganze Monate ohne Lücke!"
rival.to-beat: Kannst du dieses Ergebnis schlagen? {outcome}
rival.you: Du
rival.friend: Dein Gegenüber
rival.ahead: Du liegst vorn!
rival.behind: Diesmal liegt dein Gegenüber vorn.
rival.level: Gleichstand.

keep.warning: Deine Serie liegt nur in diesem Browser. Safari löscht sie nach 7 Tagen ohne Besuch.
keep.move: Sichern oder übertragen
keep.dismiss: Verstanden

share.name: "{site} · {puzzle}"
share.day: "{site} Nr. {number} · {date}"
share.puzzle: "{sign} {Puzzle} · {outcome}"
share.series: "{kind} ({series})"
share.scored: "{outcome} · {score}/100"
share.not-played: nicht gespielt
share.text: Text zum Teilen
share.in-words: Worte statt Emojis
share.with-moves: Link zu meinen Zügen (verrät die Lösung)
share.share: Teilen
share.copied: Kopiert. Füg es in eine Nachricht ein.
share.selected: Der Text ist markiert und kann kopiert werden.

stats.played: Gespielt
stats.won: Siege
stats.unaided: Ohne Hilfe
stats.streak: Serie
stats.best: Rekord
stats.day-streak: Tagesserie
stats.days-won: Tage mit Sieg
stats.days-played: Tage gespielt
stats.scores: Wertungen deiner Siege
stats.band: "{low}–{high}"
stats.unread:
  one: "{count} gespeicherte Partie konnte diese Version nicht lesen. Nichts wurde gelöscht, und Exporte enthalten alles Gefundene."
  other: "{count} gespeicherte Partien konnte diese Version nicht lesen. Nichts wurde gelöscht, und Exporte enthalten alles Gefundene."

import.too-big: Diese Datei überschreitet die Grenze von {megabytes} MB.
import.not-json: Diese Datei ist unvollständig oder kein Verlauf, der von dieser Website exportiert wurde.
import.not-history: Diese Datei ist kein exportierter Verlauf.
import.newer: Dieser Verlauf stammt von einer neueren Version der Website. Lade die Seite neu und versuch es noch einmal.
import.damaged: Partie {number} in diesem Verlauf ist beschädigt, darum wurde nichts importiert.
import.not-stored:
  one: Dieser Browser hat {count} Partie nicht gespeichert. Heb die Datei oder den Code auf.
  other: Dieser Browser hat {count} Partien nicht gespeichert. Heb die Datei oder den Code auf.
import.done:
  one: "{count} Partie gelesen, davon {added} neu."
  other: "{count} Partien gelesen, davon {added} neu."
import.changed:
  one: "{read} {count} vorhandene Partie wurde um Züge, ein Ergebnis oder genutzte Hilfen ergänzt."
  other: "{read} {count} vorhandene Partien wurden um Züge, ein Ergebnis oder genutzte Hilfen ergänzt."
import.unchanged: "{read} Nichts hat sich geändert."

code.none: Dieser Text enthält keinen Code. Ein Code beginnt mit TBT.
code.cut-off: Dieser Code ist abgeschnitten, darum wurde nichts importiert. Kopier ihn ganz oder nimm eine Datei.
code.damaged: Dieser Code wurde unterwegs verändert oder abgeschnitten, darum wurde nichts importiert. Kopier ihn noch einmal oder nimm eine Datei.
code.too-long: Dieser Text überschreitet die Grenze von {characters} Zeichen.
code.expands: Dieser Code überschreitet entpackt die Grenze von {megabytes} MB.

move.nothing: In diesem Browser gibt es noch keine Partien.
move.too-long: Dein Verlauf überschreitet die Grenze von {characters} Zeichen für einen Link. Nimm einen Code oder eine Datei.
move.text: Text zum Kopieren
move.copy: Kopieren
move.link-help: Öffne diesen Link auf dem anderen Gerät. Wer ihn hat, kann deine Partien lesen.
move.code-help: Füg diesen Code auf dem anderen Gerät oder in der App auf dem Home-Bildschirm unter „Statistik“ ein.
move.question:
  one: "{count} Partie importieren?"
  other: "{count} Partien importieren?"
move.caution: Importiere nur deinen eigenen Verlauf. Er wird mit den Partien in diesem Browser vereint und lässt sich nicht wieder entfernen.
move.accept: Importieren
move.decline: Abbrechen

widget.replay: Nachspielen
widget.exercise: Ausprobieren
stepper.move: Zug
stepper.position: "{step} von {last}"
stepper.back: ◀ Zurück
stepper.forward: Weiter ▶
stepper.play: Abspielen
stepper.pause: Pause

# The editor’s own puzzles and notes, and what an embargo holds back.
embargo.link: "{link} (ab {date})"
daily.note: Anmerkung der Redaktion
day.waits: "Das Rätsel der Redaktion für diesen Tag ({series}) ist noch nicht veröffentlicht."
day.note-waits: Die Anmerkung der Redaktion zu diesem Tag ist noch nicht veröffentlicht.
solution.working: Die Lösung wird berechnet …
solution.undecided: Dieses Gerät hat die Lösung innerhalb seiner Suchgrenze nicht gefunden.
solution.by-search: Dieser Gewinnweg wurde mit Blick auf die Reihenfolge aller Karten gefunden.
