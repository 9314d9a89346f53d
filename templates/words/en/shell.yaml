# What the scripts say for every kind of puzzle.
number.under: "<{number}"
number.over: ">{number}"

play.undo: Undo
play.restart: Restart
play.try-again: Try again
play.hint: Hint
play.result: Result
play.solution: Solution
play.thinking: Thinking…
play.close: Close

engine.failed: The game could not be loaded. Check your connection and reload the page.
engine.stopped: That could not be worked out, because of a fault in the program. You can play on.
engine.missing: This browser has no WebAssembly, which the game needs. The guides and solutions can still be read.

day.not-fetched: The puzzle could not be fetched. Check your connection and reload the page.
day.opens: This puzzle opens on {date}.
day.solution-opens: This solution opens on {date}.
day.starts: The daily puzzles start on {date}.
day.ended: The daily puzzles ended on {date}.
day.none: There is no puzzle for {date}.
day.free-play: Free play
day.archive: Archive

daily.tabs: Preset
daily.tab: "{Series}, {standing}"
daily.name: "{puzzle} · {date}"
daily.greeting: "{Date}. {goal}"
daily.new-here: New here?
daily.learn: Learn in a minute
daily.skip: Skip
daily.no-such-series: This day has no puzzle named “{series}”, so here is another.
daily.unfinished: "Yesterday’s game is unfinished: go back to it"
daily.next: Play {series}

midnight.countdown: New puzzles in {clock}
midnight.new-day: "A new day has begun: play it"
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
result.try: try {count}
result.hints: {one: "{count} hint", other: "{count} hints"}
result.undos: {one: "{count} undo", other: "{count} undos"}
result.not-stored: This browser would not store the game, so it will be forgotten.

share.name: "{site} · {puzzle}"
share.text: Text to share
share.in-words: Words, not emoji
share.with-moves: Link to my moves (a spoiler)
share.share: Share
share.copied: Copied.
share.selected: The text is selected, ready to copy.

stats.played: Played
stats.won: Won
stats.unaided: Unaided
stats.streak: Streak
stats.best: Best
stats.unread:
  one: "{count} saved game could not be read by this version. Nothing was deleted, and exports include what was found."
  other: "{count} saved games could not be read by this version. Nothing was deleted, and exports include what was found."

import.too-big: That file is over the limit of {megabytes} MB.
import.not-json: "That file is not an exported history: it is not whole JSON."
import.not-history: That file is not an exported history.
import.newer: That file comes from a newer version of this site. Reload the page and try again.
import.damaged: Game {number} in that file is damaged, so nothing was imported.
import.not-stored:
  one: This browser would not store {count} game. Keep the file.
  other: This browser would not store {count} games. Keep the file.
import.done: {one: "Read {count} game, {added} of them new.", other: "Read {count} games, {added} of them new."}

widget.replay: Step through it
widget.exercise: Try it
stepper.move: Move
stepper.position: "{step} of {last}"
stepper.back: ◀ Back
stepper.forward: Next ▶
stepper.play: Play
stepper.pause: Pause
