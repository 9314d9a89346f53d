progress.replaced: >-
  Dieses Rätsel wurde ersetzt, nachdem du angefangen hattest. Du kannst deines zu Ende spielen, und es zählt. Die
  Lösungsseite zeigt das neue.
progress.refused: >-
  Deine gespeicherten Züge passen nicht zu diesem Rätsel, darum beginnt es von vorn. Falls du es gewonnen hattest,
  zählt der Sieg weiter.
progress.unfinished: "Das ist von gestern noch offen:"
progress.leave: "Nein, danke"
progress.still-counts: "Ein Sieg heute zählt noch für gestern."
progress.day-streak:
  one: "Gewinn das Rätsel von gestern bis Mitternacht, dann hält deine Serie von {count} Tag."
  other: "Gewinn das Rätsel von gestern bis Mitternacht, dann hält deine Serie von {count} Tagen."
progress.series-streak:
  one: "Gewinn „{Series}“ bis Mitternacht, dann hält dort deine Serie von {count} Tag."
  other: "Gewinn „{Series}“ bis Mitternacht, dann hält dort deine Serie von {count} Tagen."
progress.offer: "Leg diese Rätsel auf deinen Home-Bildschirm. Deine Partien und deine Serie kommen mit."
progress.add: "Zum Home-Bildschirm"
progress.steps-phone: >-
  Deine Partien sind kopiert. Tipp jetzt im Browser auf „Teilen“ und wähl „Zum Home-Bildschirm“. Öffne das neue Symbol
  und füg deine Partien ein, wenn es danach fragt.
progress.steps-mac: >-
  Deine Partien sind kopiert. Wähl jetzt in Safari im Menü „Ablage“ den Punkt „Zum Dock hinzufügen“. Öffne das neue
  Symbol und füg deine Partien ein, wenn es danach fragt.
progress.not-copied: >-
  Der Browser hat deine Partien nicht kopiert. Auf der Statistikseite kannst du einen Code dafür erstellen.
progress.arrived: "Hast du schon in Safari gespielt? Hol die Partien hierher, damit deine Serie hält."
progress.paste: "Meine Partien einfügen"
progress.no-games: "Neu anfangen"
progress.not-pasted: >-
  Öffne in Safari die Statistikseite, erstell einen Code und kopier ihn. Versuch es dann hier noch einmal.
progress.guest: "Was du hier spielst, wird getrennt von den Partien auf unserer eigenen Website gespeichert."
progress.guest-safari: "Safari vergisst beim Beenden, was du hier spielst."
progress.carry: "Auf unsere Website mitnehmen"
