# The format of this file.
version: 1

title: 3x3
description: A fair deal of 3x3 patience and a tic-tac-toe puzzle every day, with guides and solutions you can replay.

# Daily picks derive from the salt and the date. Changing it affects only days
# that are not yet stored in content/calendar.
salt: three cards in a line

# The first day.
start: 2026-12-01

# Each day has one puzzle of each series.
series:
  - {name: easy, variant: easy}
  - {name: classic, variant: classic}
  - {name: packed, variant: packed}
  - {name: tens, variant: tens}
  - {name: hard, variant: hard}
  - {name: endgame, endgame: tens, from: 2027-01-04}

  # Two plain games on six days, and a guest on Sundays.
  - {name: lines, lines: true}
