kind.patience.short: Patience
kind.patience.today: die Patience des Tages
kind.patience.that-day: Die Patience dieses Tages
kind.patience.invitation: Zur Patience des Tages
kind.patience.title: Patience für {date}

deals.menu: Patience
deals.rules: Regeln
deals.intro-title: Drei in einer Linie, und weg sind sie
deals.intro: >-
  Leg jede Karte auf ein freies Feld. Räum Dreierlinien ab, deren Summe ein Vielfaches von fünf ist, auf den
  schwereren Stufen von zehn. Sind alle Karten abgeräumt, hast du gewonnen.
deals.announce: "Leg die Karten und räum alle ab. Die Schwierigkeit liegt bei {difficulty} von 100."

seed-page.title: Ein beliebiges Spiel
seed-page.description: Spiel die Patience 3x3 mit jeder Spielnummer oder Kartenfolge, sieh, in welchen Varianten sie aufgeht, und geh die Lösung durch.
seed-page.label: Spielnummer oder ganzer Stapel
seed-page.help: >-
  Gib eine ganze Zahl wie 42 ein. Dieselbe Nummer ergibt immer dasselbe Spiel. Oder gib die Karten der Reihe nach ein,
  in englischen Kürzeln wie 5S 2H 9D 10D …
seed-page.play: Spielen
seed-page.solution: Lösung
seed-page.real-cards: Du spielst mit echten Karten? Tipp dein Raster ein und sieh, welcher Zug der beste ist.
seed-page.set-up: Tisch nachbauen
seed-page.new-here: Neu hier? {link}.

free-page.title: Freies Spiel
free-page.description: >-
  Spiel ein neues Spiel auf jeder Stufe. Der Trainer, unser Computerspieler, hat es ohne Spicken gewonnen, also kannst
  du das auch.
free-page.open-deck: Den ganzen Stapel offen auslegen und als Rätsel spielen
free-page.deal: Geben
free-page.own-deal: Du suchst ein bestimmtes Spiel? {link}.
free-page.own-deal.link: Gib eine Spielnummer oder einen Stapel ein

tutorial-page.title: In einer Minute gelernt

variant.label: Regeln
variant.presets: Stufen
variant.others: Andere Regeln
variant.named: "{Name}: {rules}"

deal-solution.about: >-
  Spielnummer {seed}: {rules}. Dieser Sieg wurde Karte für Karte erspielt, ohne Blick in den Stapel. Um die {rating}
  zu bestimmen, hat ein Programm, das alltägliche Fehler macht, {count}-mal gespielt und {wins}-mal gewonnen.
deal-solution.promise: >-
  Perfekte Züge brauchst du nicht: Ein Programm, das irgendeinen guten Zug wählt, hat dieses Spiel {count}-mal in
  Folge gewonnen.
deal-solution.rating: Schwierigkeit
deal-solution.play: Dieses Spiel spielen
deal-solution.other-rules: Andere Regeln versuchen
deal-solution.show:
  one: Lösung zeigen ({count} Zug)
  other: Lösung zeigen ({count} Züge)

diagram.moves: Die Züge in Worten
diagram.answer: Die Antwort
diagram.also: "Eine Linie zu vervollständigen ist auch richtig:"
diagram.left: noch {count}
diagram.to-place: zu legen
diagram.empty: Ein leeres Raster.
diagram.grid: "Das Raster: {squares}."
diagram.square: "{square} {card}"
diagram.square-marked: "{square} {card} (markiert)"
diagram.face-up: "{grid} Offen liegt: {card}."

odds.title: Die Chancen
odds.menu: Chancen
odds.description: Wie oft sich die Patience gewinnen lässt, auf jeder Stufe und in allen 32 Varianten.
odds.intro: >-
  Kennst du die Reihenfolge der Karten, lässt sich fast jedes Spiel gewinnen. In einer echten Partie siehst du aber
  immer nur eine Karte. Darum zeigt jedes Diagramm auch vier Computerspieler, die nur sehen, was du siehst.
odds.player.hindsight: Stapel bekannt
odds.player.perfect: Perfektes Spiel
odds.player.coach: Der Trainer
odds.player.outs: Outs
odds.luck: "Aus der Quote des Trainers ist das Glück herausgerechnet: Jede seiner Partien wird darum bereinigt, wie günstig die Karten fielen. Das ist genauer, als seine Siege zu zählen."
odds.player.greedy: Gierig
odds.player.random: Zufall
odds.about.coach: >-
  {name} zählt Karten und schaut voraus. Jede Patience des Tages hat er oder ein ganz ähnliches Programm gewonnen.
odds.about.outs: "{name} vervollständigt eine Linie, wenn es geht, und hält sonst möglichst viele Karten offen, die als Nächstes eine vervollständigen würden."
odds.about.greedy: "{name} vervollständigt eine Linie, wenn es geht, und legt sonst zufällig."
odds.about.random: "{name} legt zufällig und räumt ab, was sich ergibt."
odds.about.perfect: "{name} ist das Beste, was ohne Spicken möglich ist. Für Fünfer ist der Wert exakt, rückwärts über alle Stellungen berechnet. Für Zehner ist er unbekannt, darum nennen wir eine Spanne: nicht unter dem Trainer und nicht über dem Wert bei bekanntem Stapel. Bereiche sind 95-%-Intervalle."
odds.bracket: irgendwo in dieser Spanne
odds.sample: >-
  Gespielt wurden die ersten {known} Spielnummern bei bekanntem Stapel, {coach} vom Trainer und {others} von den
  übrigen Spielern.
odds.presets: Die fünf Stufen
odds.variants: Die weiteren Varianten
odds.variants-help: Bei jeder steht die Chance bei perfektem Spiel. Öffne eine, um ihr Diagramm zu sehen.
odds.variant: "{rules}: {chance}"
odds.calibration: Stimmen die Chancen, die der Trainer nennt?
odds.calibration-help: Tipps und Rückblicke nennen eine Gewinnchance. Zur Probe haben wir in jeder Partie festgehalten, wann die Chance des Trainers erstmals in ein Zehntel der Skala fiel, und gezählt, wie viele dieser Partien er dann gewann.
odds.calibration-caption: Zehntel, die weniger als {count} Partien erreichten, sind weggelassen.
odds.said: Vorhersage
odds.won: Gewonnen
odds.games: Partien
odds.ratings: Wie die täglichen Spiele gewählt werden
odds.ratings-help: >-
  Zwei Programme probieren jedes Spiel aus, bevor es gewählt wird. Der sorgfältige Spieler wählt irgendeinen Zug, der
  höchstens einen Prozentpunkt hinter dem besten des Trainers liegt, und muss mehrmals in Folge gewinnen. Der
  Gelegenheitsspieler macht alltägliche Fehler: Er schätzt grob, zählt Karten erst gegen Ende und legt manchmal
  gedankenlos. Wie oft er verliert, ist die Schwierigkeit, und jeder Wochentag hat ein Ziel für seine Siege.
  Ergebnisse von Menschen fließen nicht ein. Zur Probe haben beide den Kalender dieses Programms noch einmal gespielt.
  Eine Website kann andere Ziele setzen, und ihre Redaktion kann Spiele selbst auswählen.
odds.ratings-caption: >-
  Siege des Gelegenheitsspielers in {count} Spielen. Ein Spiel verfehlte sein Ziel im Mittel um {points} Punkte,
  höchstens um {most}. Der sorgfältige Spieler gewann {sound} seiner Versuche, im schlechtesten Spiel {worst}.
odds.day: Tag
odds.target: Ziel
odds.fresh: Beim Nachspielen gewonnen

card.joker-face: Joker
odds.ceiling: Wie nah ist der Trainer am perfekten Spiel?
odds.ceiling-help: "Rechnet man das Glück jeder Karte aus den Ergebnissen des Trainers heraus, ist das genauer, als seine Siege zu zählen. Für Zehner ist perfektes Spiel nur geschätzt: die Quote des Trainers plus die Punkte, die seine Entscheidungen zu kosten scheinen."
odds.ceiling-caption: Die Bereiche des Trainers sind 95-%-Intervalle, ohne den Anteil des Glücks.
odds.rules: Regeln
odds.estimate: etwa {chance} (geschätzt)
odds.regret-help: Bei höchstens acht verdeckten Karten spielt der Trainer perfekt. Davor haben wir seine Züge mit perfekten verglichen. Für Zehner geht das nur bis zu zehn verdeckten Karten. Frühere Züge wurden darum mit einer tieferen Suche verglichen, und der Abstand wurde danach hochgerechnet, wie weit eine solche Suche bei Fünfern vom wahren Wert abweicht.
odds.regret-caption: Prozentpunkte der Gewinnquote, die der Trainer vergibt. Für Zehner sind alle Spalten außer der letzten geschätzt.
odds.unseen: Verdeckte Karten

# On paper.
paper.cards.task: "Lege die Karten in Lesereihenfolge auf je ein freies Feld. Asse zählen 1, Bildkarten 10. {goal}"
paper.cards.picture: "{task} Es kommen der Reihe nach: {cards}."
paper.cards.key: Unter jeder Karte steht ihr Feld und danach jede Linie, die du abräumst.
paper.cards.slides: Du darfst alle Karten zu einer leeren äußeren Reihe oder Spalte schieben.
paper.cards.slides-key: Ein Pfeil heißt schieben.
paper.move.task: "Der Stapel ist verdeckt. Finde den besten Zug: ein Feld für die Karte unter den neun Feldern oder eine Linie zum Abräumen. Asse zählen 1, Bildkarten 10. {goal}"
paper.move.unseen: "Werte, die noch im Stapel sind: {cards}."
paper.move.cards: "{value}\u00a0(×{count})"
paper.move.clear: "{line} abräumen"
paper.move.key: "Am besten ist {moves}, mit einer Gewinnchance von {chance} bei perfektem Spiel. Zum Vergleich: {usual} ergibt {worse}."
