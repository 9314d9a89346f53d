# The format of this file. Leave it as it is.
version: 1

title: Harbour Puzzles
description: "A new puzzle every day, with strategy guides and solutions you can replay."

# The readers' language. en, de and es are built in; content/words.yaml rewords any
# message or supplies another language. "threebythree words" prints them all.
language: en

# Where the site will live. The site works without it, but the sitemap, canonical
# links and social cards need it.
base_url: https://example.com/repo/

# Daily picks derive from the salt and the date, so no other site has your puzzles.
# Changing it affects only days that are not yet stored in content/calendar.
salt: rcw247r5mmqe5njbxxlxwawz7c

# The first day.
start: 2026-12-28

# Each day has one puzzle of each series. Remove those that you do not want. A name goes
# into addresses and saved games, so keep it; "title" is what readers see.
series:
  # Whole deals of patience, harder through the week. To set how often a casual player
  # wins, in percent and Monday first, add wins: [90, 85, 80, 75, 70, 65, 60].
  - {name: classic, variant: classic}
  - {name: jokers, title: With jokers, variant: 5-diag-jokers, wins: 70}

  # The last four to eight cards of a game, face up, with one way to win.
  - {name: endgame, endgame: tens}
  - {name: cup, title: New Year cup, endgame: classic, from: 2027-01-02}

  # A "win in N" from the tic-tac-toe family. A weekday's games take turns, week by
  # week. N climbs 2 2 3 3 4 4 5; to set it, write {game: 5x5-k4, win_in: 3}.
  - name: lines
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

# Your own look. The logo and the icon (a square PNG of 512 pixels) lie in content/static.
# The footer is Markdown, and content/pages/imprint.md becomes /imprint/.
# short_title: Puzzles
logo: logo.svg
# icon: icon.png
footer: "[Imprint](/imprint/)"

# content/head.html is added to every page. List the other sites that it loads from.
# origins: [https://stats.example.com]

# Keep the quotes: without them, # starts a comment. For more, write CSS in
# content/site.css. Files in content/static are copied to the site as they are.
# colors:
#   accent: "#f6bd3b"
#   table: "#14524b"
#   light_paper: "#f7f2e8"
#   dark_paper: "#101716"

# A seed of your choice on a future date. The coach must win it, like any other.
pins:
  - {date: 2027-01-01, series: lines, game: 5x5-k4, black: d2 c3 a2 d4, white: e1 d3 e2 a5}
  - {date: 2027-01-02, series: endgame, grid: 5D 7S 2S 6S . TH 8D JD 5S, deck: JH 2D AH 4D}
  - {date: 2027-01-03, series: classic, seed: 42}
