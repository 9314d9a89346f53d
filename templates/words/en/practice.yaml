practice.open: Practice
practice.go-on: Practise more
practice.next: Next
practice.kinds: Kinds of practice, with your ratings
practice.unsettled: "{rating}?"
practice.choose-theme: Choose a theme
practice.all-themes: All themes
practice.guide: Read the guide
practice.shown: That is the solution. You can start again and play it yourself.
practice.why: Why
practice.puzzle-rating: This puzzle is rated {rating}
practice.not-stored: This browser cannot save your practice, so leaving the page will lose it.
practice.unknown.theme: This site has no theme named “{name}”, so here are other puzzles.
practice.unknown.kind: This site has no kind of practice named “{name}”, so here is another.
practice.unknown.run: A run has from 1 to {most} puzzles. The link asks for something else, so this one has no end.
practice.label.fresh: A new puzzle, picked for your rating
practice.label.again: You have seen this one before
practice.label.missed: A puzzle that you missed before
practice.label.own: You went wrong here in one of your games
practice.outcome.solved: ✓ Solved!
practice.outcome.failed: ✕ Missed.
practice.outcome.helped: You took a hint.
practice.effect.rated: Your rating is {rating} ({change})
practice.effect.unrated: Your rating stays the same.
practice.effect.returns: It comes back on {date}.
practice.effect.learnt: That makes twice, so it is done.
practice.run.place: Puzzle {number} of {count}
practice.run.solved: You solved {solved} of {count}
practice.run.rating: Your rating in “{kind}” is now {rating}.
practice.run.missed: What you missed, or needed a hint for, comes back tomorrow under Mistakes.
practice.run.back: Back to the guide
practice.run.again: Another run
practice.mistakes.tab: Mistakes
practice.mistakes.due: "{count} today"
practice.mistakes.later: "{count} later"
practice.mistakes.title: Your mistakes
practice.mistakes.none: You have no mistakes to go over.
practice.mistakes.waiting:
  one: "That is all for today. {count} mistake comes back on {date}."
  other: "That is all for today. {count} mistakes are waiting, and the next comes back on {date}."
practice.mistakes.about: >-
  Puzzles that you miss are collected here, and so are the costly moves of your own games. Each comes back, after a
  longer wait once you have solved it, until you have solved it twice. Solving one before its day does not count.
practice.mistakes.skipped: Try those that you skipped
practice.mistakes.early: Try them now anyway
practice.stats.title: Practice
practice.stats.none: Solve a few short puzzles, and your ratings will appear here.
practice.stats.rating: Rating
practice.stats.tried: Tried
practice.stats.solved: Solved first time
practice.stats.trend: Your rating, from your first puzzle to your latest
practice.stats.too-few: Your strongest and weakest themes appear once you have tried {count} puzzles of a theme.
practice.stats.strongest: Your strongest themes
practice.stats.weakest: Your weakest themes
practice.stats.share: You solved {solved} of the last {count}.
practice.stats.train: Practise this theme
practice.stats.mistakes: Your mistakes ({count})
stats.score-trend: Your average over {count} wins, from your first to your latest
stats.trend-spoken: From {first} to {last}
practice.import.results:
  one: "{count} practice result"
  other: "{count} practice results"
practice.import.question:
  one: "Import {count} game and {results}?"
  other: "Import {count} games and {results}?"
practice.import.done: "Practice results read: {count}. New among them: {added}."
practice.import.not-stored: This browser would not store the practice results. Keep the file or code.
practice.import.damaged: Practice result {number} in that history is damaged, so nothing was imported.
