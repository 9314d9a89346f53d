# What the scripts say for every kind of puzzle.
number.under: "<{number}"
number.over: ">{number}"

play.undo: Undo
play.restart: Restart
play.try-again: Try again
play.hint: Hint
play.show-move: Show me
play.result: Result
play.solution: Solution
play.thinking: Thinking…
play.loading: Still loading…
play.close: Close
play.not-stored: This browser cannot save your game here, so reloading the page will lose it.

tries.title: Your other tries
tries.help: Choose a try to go back to it. The one that is on the board now is kept too.
tries.result.won: {one: "Won: {count} move", other: "Won: {count} moves"}
tries.result.lost: {one: "Lost: {count} move", other: "Lost: {count} moves"}
tries.result.open: {one: "Unfinished: {count} move", other: "Unfinished: {count} moves"}

engine.failed: The game could not be loaded. Check your connection and reload the page.
engine.stopped: Something went wrong while working that out. You can keep playing.
engine.missing: >-
  This browser cannot run the game, because WebAssembly is missing or turned off. You can still read the guides.

day.not-fetched: The puzzle could not be loaded. Check your connection and reload the page.
day.opens: This puzzle opens on {date}.
day.starts: The daily puzzles start on {date}.
day.ended: The site has no puzzles after {date} yet.
day.none: There is no puzzle for {date}.
day.over: The last of these puzzles was on {date}.
day.begins: There will be one of these puzzles every day from {date}.
day.only-others: This game has no puzzle for {date}, but the other games do.
day.free-play: Free play
day.archive: Archive

daily.tabs: Level
daily.tab: "{Series}, {standing}"
daily.name: "{puzzle} · {date}"
daily.greeting: "{Date}. {goal}"
daily.dated: "{Series}, {date}."
daily.learn: New here? Learn in a minute
daily.rules: How to play
daily.no-such-series: This day has no puzzle named “{series}”, so here is another.
daily.unfinished: "Yesterday’s game is unfinished: go back to it"
daily.today: Play today’s puzzles
daily.next: Play {series}
level.others: Other levels
level.note: "{Rules} · Difficulty {grade} of {count}"

bar.label: The day’s puzzles
bar.number: "#{number}"
bar.standing.new: to play
bar.standing.open: started
bar.standing.lost: try again
bar.standing.won: won
bar.standing.unaided: won

midnight.countdown: New puzzles in {clock}
midnight.new-day: A new day has begun. Play its puzzles
midnight.dismiss: Not now

standing.unaided: won unaided
standing.won: won
standing.lost: lost
standing.open: in progress
standing.of-series: "{series} {standing}"

result.title-unaided: You won! ★
result.title-won: You won!
result.title-lost: Not this time
result.won: "Won: {help}"
result.lost: "Lost: {help}"
result.summary: "{outcome}. {details}"
result.unaided: first try, no help
result.solution: with the solution
result.try: try {count}
result.hints: {one: "{count} hint", other: "{count} hints"}
result.undos: {one: "{count} undo", other: "{count} undos"}
result.score: out of 100
result.streak: {one: "Streak: {count} day", other: "Streak: {count} days"}
result.more: More
result.key: Each ❌ is a try that failed, and each 🟩 is a step of your win.
result.not-stored: This browser could not save the game, so it will not count in your statistics.
summary.so-far: Your day so far
summary.played: You have played day {number}
summary.won: Day {number} is complete!
summary.score: "{score}/100"
summary.more: Keep playing
summary.earlier: Earlier days
streak.to-week:
  one: "{count} more day makes a full week."
  other: "{count} more days make a full week."
streak.weeks:
  one: "{count} whole week without a miss!"
  other: "{count} whole weeks without a miss!"
streak.months:
  one: "{count} whole month without a miss!"
  other: "{count} whole months without a miss!"
rival.to-beat: Can you beat your friend? {outcome}
rival.you: You
rival.friend: Your friend
rival.ahead: You beat your friend!
rival.behind: Your friend did better this time.
rival.level: It is a tie.

keep.warning: >-
  Your streak is kept in this browser only. Safari deletes it after 7 days without a visit.
keep.move: Back it up or move it
keep.dismiss: Got it

share.name: "{site} · {puzzle}"
share.day: "{site} #{number} · {date}"
share.puzzle: "{sign} {Puzzle} · {outcome}"
share.series: "{kind} ({series})"
share.scored: "{outcome} · {score}/100"
share.not-played: not played
share.text: Text to share
share.in-words: Words, not emoji
share.with-moves: Link to my moves (gives the answer away)
share.share: Share
share.copied: Copied. Paste it into a message.
share.selected: The text is selected, ready to copy.

stats.played: Played
stats.won: Won
stats.unaided: Unaided
stats.streak: Streak
stats.best: Best
stats.day-streak: Day streak
stats.days-won: Days won
stats.days-played: Days played
stats.scores: Scores of your wins
stats.band: "{low}–{high}"
stats.unread:
  one: "{count} saved game could not be read by this version. Nothing was deleted, and exports include what was found."
  other: "{count} saved games could not be read by this version. Nothing was deleted, and exports include what was found."

import.too-big: That file is over the limit of {megabytes} MB.
import.not-json: That file is incomplete, or is not a history exported from this site.
import.not-history: That file is not an exported history.
import.newer: That history comes from a newer version of this site. Reload the page and try again.
import.damaged: Game {number} in that history is damaged, so nothing was imported.
import.not-stored:
  one: This browser would not store {count} game. Keep the file or code.
  other: This browser would not store {count} games. Keep the file or code.
import.done: {one: "Read {count} game, {added} of them new.", other: "Read {count} games, {added} of them new."}
import.changed:
  one: "{read} {count} game that was already here gained moves, a result or a record of help."
  other: "{read} {count} games that were already here gained moves, a result or a record of help."
import.unchanged: "{read} Nothing changed."

code.none: There is no code in that text. A code starts with TBT.
code.cut-off: That code is cut off, so nothing was imported. Copy all of it, or use a file.
code.damaged: That code was changed or cut off on its way, so nothing was imported. Copy it again, or use a file.
code.too-long: That text is over the limit of {characters} characters.
code.expands: That code holds more than the limit of {megabytes} MB.

move.nothing: There are no games in this browser yet.
move.too-long: Your history is too long for a link, which can hold {characters} characters. Use a code or a file.
move.text: Text to copy
move.copy: Copy
move.link-help: Open this link on the other device. Anyone who has it can read your games.
move.code-help: Paste this code on the Statistics page of the other device or the Home Screen app.
move.question: {one: "Import {count} game?", other: "Import {count} games?"}
move.caution: Import only your own games. They are added to those in this browser, and cannot be taken out again.
move.accept: Import
move.decline: Cancel

widget.replay: Step through it
widget.exercise: Try it
stepper.move: Move
stepper.position: "{step} of {last}"
stepper.back: ◀ Back
stepper.forward: Next ▶
stepper.play: Play
stepper.pause: Pause

# The editor’s own puzzles and notes, and what an embargo holds back.
embargo.link: "{link} (opens {date})"
daily.note: Editor’s note
day.waits: "The editor’s puzzle for this day ({series}) has not been published yet."
day.note-waits: The editor’s note for this day has not been published yet.
solution.working: Working out the solution…
solution.undecided: This device could not find the solution within its search limit.
solution.by-search: This win was found by looking at the order of the whole deck.
