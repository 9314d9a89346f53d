frame.title: "{page} · {site}"
frame.skip: Zum Inhalt springen
frame.menu: Menü
frame.site: Website
frame.more: Mehr auf dieser Website
frame.theme: Hell oder dunkel
frame.colophon: Das Spiel 3x3 stammt von {source}. Deine Partien bleiben auf deinem Gerät. {feed}
frame.feed: Feed
frame.needs-script: Zum Spielen brauchst du JavaScript. Ohne kannst du trotzdem die {guides} lesen und alle Lösungen im {archive}.
frame.needs-script.guides: Anleitungen
frame.needs-script.archive: Archiv
frame.loading: Das Rätsel wird geladen …
frame.description: >-
  Jeden Tag eine neue Patience auf 3x3 Feldern. Jede lässt sich gewinnen, ohne in den Stapel zu schauen.
frame.starter-description: Jeden Tag ein neues Rätsel, mit Anleitungen und Lösungen zum Nachspielen.

home.heading: "{site}: {puzzle}"

day.solution: Lösung
day.invitation:
  one: "Für {date} gibt es ein neues Rätsel. Kannst du es lösen?"
  other: "Für {date} gibt es {count} neue Rätsel. Wie viele kannst du lösen?"
day.picture: "{day}. {position}"
day.solutions: Lösungen für {date}
day.more: Mehr aus dem {month}
day.neighbours: Andere Tage
day.before: ← {date}
day.after: "{date} →"
day.named: "{puzzle} ({series})"
day.solution-title: "Lösung: {series}, {date}"

archive.title: Archiv
archive.month-title: "Archiv: {month}"
archive.key: ★ im ersten Versuch ohne Hilfe gewonnen, ✓ gewonnen, ✕ verloren, ◐ begonnen
archive.ends: "Ohne JavaScript endet das Archiv an dem Tag, an dem die Website zuletzt erstellt wurde. Zu späteren Tagen kommst du über den letzten hier: Jeder Tag führt zum nächsten."
archive.months: Alle Monate

guides.title: Anleitungen
guides.next: "Weiter: {title}"
guides.stage.start: Das Spiel lernen
guides.stage.better: Öfter gewinnen
guides.stage.expert: Spielen wie ein Profi
guides.stage.lines: Die Linienspiele meistern
guides.more: Mehr zum Lesen
guides.runs: "Üben:"
guides.practise: "Übe mit {count} Rätseln"
guides.none: Es gibt noch keine.

offline.title: Diese Seite ist nicht erreichbar
offline.text: Du bist offline oder die Website ist gestört, und diese Seite ist nicht auf deinem Gerät gespeichert. Lade sie neu, um es noch einmal zu versuchen. Spiele, die du hier geöffnet hast, laufen weiter, mit den Rätseln für eine Woche nach deinem letzten Besuch.
offline.today: Zum Rätsel des Tages

missing.title: Seite nicht gefunden
missing.text: Unter dieser Adresse gibt es nichts.

stats-page.title: Deine Statistik
stats-page.menu: Statistik
stats-page.terms: >-
  Gewinn eines der Rätsel an seinem Tag, und deine Tagesserie geht weiter. Partien aus dem Archiv verlängern und
  unterbrechen keine Serie. „Ohne Hilfe“ zählt Siege im ersten Versuch, ohne Tipp, Rücknahme oder Blick in die Lösung.
  Die Wertung misst deine Züge, nicht dein Glück. Das Diagramm zeigt deinen ersten Sieg in jedem Rätsel.
stats-page.transfer: Nimm deinen Verlauf mit
stats-page.transfer-help: "Deine Partien liegen nur in diesem Browser, und Safari löscht sie nach 7 Tagen ohne Besuch. Erstell einen Link für ein anderes Gerät oder exportiere eine Datei als Sicherung. Legst du diese Website auf den Home-Bildschirm, ist sie dort zunächst leer: Erstell einen Code und füg ihn dort ein."
stats-page.make-link: Link erstellen
stats-page.make-code: Code erstellen
stats-page.bring: Einen Verlauf übernehmen
stats-page.bring-help: Ein Import ergänzt deine Partien. Er entfernt keine und zählt keine doppelt.
stats-page.code: Code oder Link einfügen
stats-page.read-code: Code importieren
stats-page.export: Datei exportieren
stats-page.import: Datei importieren

# The editor’s own puzzles and notes, and what an embargo holds back.
embargo.play: Spiel das Rätsel
day.to-others: Spiel die anderen Rätsel des Tages
solution.show: Lösung zeigen
solution.needs-script: Schalte JavaScript ein, um diese Lösung zu sehen.
day.solution-opens: Diese Lösung erscheint am {date}.
