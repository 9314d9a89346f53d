# The format of this file. Leave it as it is.
version: 1

title: 3x3
description: A new puzzle every day, with strategy guides and solutions you can replay.

# Where the site will live. The site works without it, but the sitemap, canonical
# links and social cards need it.
base_url: https://example.com/puzzles/

# Daily picks derive from the salt and the date, so no other site has your puzzles.
# Changing it affects only days that are not yet stored in content/calendar.
salt: 5pxudnx4vu6y377bepcgeuiaon

# The first day.
start: 2026-11-30

# Each day has one deal of patience for each of these.
presets: [easy, classic, packed, tens, hard]

# Each day also has a "win in N" from the tic-tac-toe family. A weekday's games take
# turns, week by week. N climbs 2 2 3 3 4 4 5; to set it, write {game: 5x5-k4, win_in: 3}.
# For no line puzzles, write "lines: false".
lines:
  monday: [5x5-k4, gomoku, 4x4-k3-swap, qubic]
  tuesday: [connect6, 4x4-k4-maker, 4x4x4x4-k4, 5x4-k4-cylinder]
  wednesday: [4x4-k4-torus, renju, 5x5-k4, gomoku19]
  thursday: [qubic, 5x4-k4-cylinder, 15x15-k5-exact, endless-k5]
  friday: [5x5-k4, gomoku, 4x4-k4-most, renju]
  saturday: [endless-k5, 5x4-k4-cylinder, qubic, 5x5-k4]
  sunday: [gomoku, silverman, renju, 5x4-k4-cylinder]

# The menu. Without this, it lists the main pages.
# nav:
#   - {title: Today, url: /}
#   - {title: Archive, url: /archive/}
#   - {title: My blog, url: "https://example.com/blog/"}

# Keep the quotes: without them, # starts a comment. For more, write CSS in
# content/site.css. Files in content/static are copied to the site as they are.
# colors:
#   accent: "#f6bd3b"
#   table: "#14524b"
#   light_paper: "#f7f2e8"
#   dark_paper: "#101716"

# A seed of your choice on a future date. The coach must win it, like any other.
# pins:
#   - {date: 2030-02-14, preset: classic, seed: 42}
pins:
  - {date: 2026-12-03, preset: classic, seed: 42}
