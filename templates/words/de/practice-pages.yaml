practice-page.title: Üben
practice-page.description: Ein kurzes Rätsel nach dem anderen, passend für dich ausgewählt.
practice-page.heading: So funktioniert das Üben
practice-page.about: >-
  Die Rätsel werden so gewählt, dass du etwa zwei von drei löst. Was du nicht schaffst, landet unter „Fehler“, wo du
  es an einem späteren Tag noch einmal versuchen kannst. Auf deine Serie hat das Üben keinen Einfluss.
practice-page.ratings: >-
  Die Zahlen oben zeigen deine Spielstärke. Sie beginnt bei 1500 und steigt oder fällt mit deinem ersten Versuch an
  einem Rätsel, sofern du keinen Tipp nimmst. Ein Fragezeichen heißt, dass sie erst grob geschätzt ist. Die
  Schwierigkeit der Rätsel wurde mit simulierten Spielern verschiedener Stärke ermittelt, nicht mit Menschen.
practice-page.progress: Deinen Fortschritt ansehen
