embargo.link: "{link} (ab {date})"
daily.note: Anmerkung der Redaktion
day.waits: "Das Rätsel der Redaktion für diesen Tag ({series}) ist noch nicht veröffentlicht."
day.note-waits: Die Anmerkung der Redaktion zu diesem Tag ist noch nicht veröffentlicht.
solution.working: Die Lösung wird berechnet …
solution.undecided: Die Suche auf diesem Gerät hat ihr Budget aufgebraucht, bevor sie die Lösung fand.
solution.by-search: Diesen Gewinnweg hat eine Suche gefunden, die den ganzen Stapel sieht.
