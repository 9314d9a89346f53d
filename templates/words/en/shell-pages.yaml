# The frame of every page, and the pages that belong to no one game.
frame.title: "{page} · {site}"
frame.skip: Skip to the content
frame.menu: Menu
frame.site: Site
frame.more: More on this site
frame.theme: Light or dark
frame.colophon: "The game of 3x3 comes from {source}. Your games stay on your device. {feed}"
frame.feed: Feed
frame.needs-script: "Playing needs JavaScript. Without it you can still read the {guides}, and every solution in the {archive}."
frame.needs-script.guides: guides
frame.needs-script.archive: archive
frame.loading: Loading the puzzle…
frame.description: >-
  A new game of Patience on a 3x3 grid every day. Every deal can be won without peeking at the deck.
frame.starter-description: A new puzzle every day, with strategy guides and solutions you can replay.

home.heading: "{site}: {puzzle}"

day.solution: Solution
day.invitation:
  one: "There is a new puzzle for {date}. Can you solve it?"
  other: "There are {count} new puzzles for {date}. How many can you solve?"
day.picture: "{day}. {position}"
day.solutions: Solutions for {date}
day.more: More from {month}
day.neighbours: Other days
day.before: "← {date}"
day.after: "{date} →"
day.named: "{puzzle} ({series})"
day.solution-title: "Solution: {series}, {date}"

archive.title: Archive
archive.month-title: "Archive: {month}"
archive.key: ★ won on the first try with no help, ✓ won, ✕ lost, ◐ in progress
archive.ends: >-
  Without JavaScript, the archive ends on the day when the site was last built. To reach a later day, open the
  latest one here: each day links to the next.
archive.months: All months

guides.title: Guides
guides.next: "Next: {title}"
guides.stage.start: Learn the game
guides.stage.better: Win more often
guides.stage.expert: Play like an expert
guides.stage.lines: Master the line games
guides.more: More to read
guides.runs: "Practise:"
guides.practise: Practise with {count} puzzles
guides.none: There are none yet.

offline.title: This page cannot be reached
offline.text: >-
  You are offline or the site is down, and this page is not saved on your device. Reload it to try again. Games that
  you have opened before still work, and have puzzles for a week after your last visit.
offline.today: Play today’s puzzle

missing.title: Page not found
missing.text: There is nothing at this address.

stats-page.title: Your statistics
stats-page.menu: Statistics
stats-page.terms: >-
  Win any of a day’s puzzles on that day to keep your day streak going. Games from the archive neither add to a streak
  nor break it. “Unaided” counts wins on the first try, with no hint, undo or look at the solution. A score rates your
  moves, not your luck, and the charts show your first win of each puzzle.
stats-page.transfer: Take your history with you
stats-page.transfer-help: >-
  Your games are kept in this browser only, and Safari deletes them after 7 days without a visit. Make a link to open
  on another device, or export a file as a backup. If you add this site to your Home Screen, it starts empty there: make a
  code and paste it in.
stats-page.make-link: Make a link
stats-page.make-code: Make a code
stats-page.bring: Bring a history here
stats-page.bring-help: Importing adds to your games. It removes none, and never counts one twice.
stats-page.code: Paste a code or a link
stats-page.read-code: Import the code
stats-page.export: Export a file
stats-page.import: Import a file

# The editor’s own puzzles and notes, and what an embargo holds back.
embargo.play: Play the puzzle
day.to-others: Play the day’s other puzzles
solution.show: Show the solution
solution.needs-script: Turn on JavaScript to see this solution.
day.solution-opens: This solution opens on {date}.
