progress.replaced: >-
  This puzzle was replaced after you began it. You can finish yours, and it counts. The solution page shows the new
  one.
progress.refused: >-
  Your saved moves do not fit this puzzle, so it starts again. If you had won it, that win still counts.
progress.unfinished: "You left these unfinished yesterday:"
progress.leave: "No, thanks"
progress.still-counts: "A win today still counts for yesterday."
progress.day-streak:
  one: "Win yesterday’s puzzle by midnight to keep your streak of {count} day."
  other: "Win yesterday’s puzzle by midnight to keep your streak of {count} days."
progress.series-streak:
  one: "Win “{Series}” by midnight to keep its streak of {count} day."
  other: "Win “{Series}” by midnight to keep its streak of {count} days."
progress.offer: "Put these puzzles on your Home Screen. Your games and your streak come with you."
progress.add: "Add to Home Screen"
progress.steps-phone: >-
  Your games are copied. Now tap the browser’s Share button and choose “Add to Home Screen”. Open the new icon, and
  paste your games when it asks.
progress.steps-mac: >-
  Your games are copied. Now choose “Add to Dock” in Safari’s File menu. Open the new icon, and paste your games when
  it asks.
progress.not-copied: "The browser would not copy your games. You can make a code for them on the Statistics page."
progress.arrived: "Have you played in Safari before? Bring those games here to keep your streak."
progress.paste: "Paste my games"
progress.no-games: "Start afresh"
progress.not-pasted: "In Safari, open this site’s Statistics page, make a code and copy it. Then try again here."
progress.guest: "The games that you play here are stored apart from those on our own site."
progress.guest-safari: "Safari forgets the games that you play here when it quits."
progress.carry: "Take them to our site"
