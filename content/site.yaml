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

  # A weekday's games take turns, week by week.
  - name: lines
    lines:
      monday: [5x5-k4, gomoku, 4x4-k3-swap, qubic]
      tuesday: [connect6, 4x4-k4-maker, 4x4x4x4-k4, 5x4-k4-cylinder]
      wednesday: [4x4-k4-torus, renju, 5x5-k4, gomoku19]
      thursday: [qubic, 5x4-k4-cylinder, 15x15-k5-exact, endless-k5]
      friday: [5x5-k4, gomoku, 4x4-k4-most, renju]
      saturday: [endless-k5, 5x4-k4-cylinder, qubic, 5x5-k4]
      sunday: [gomoku, silverman, renju, 5x4-k4-cylinder]
