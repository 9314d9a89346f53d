# The format of this file. Leave it as it is.
version: 1

title: 3x3
description: DESCRIPTION

# The readers' language. en, de and es are built in; content/words.yaml rewords any
# message or supplies another language. "threebythree words" prints them all.
language: LANGUAGE

# Where the site will live. The site works without it, but the sitemap, canonical
# links and social cards need it.
# base_url: https://example.com/puzzles/

# The salt decides which puzzle each day gets. The first year comes from a stock inside
# threebythree, so another site may have some of the same puzzles; "threebythree repick"
# gives you your own. A new salt affects only days that are not yet stored in content/calendar.
salt: SALT

# The first day.
start: START

# Each day has one puzzle of each series. Remove those that you do not want. A name goes
# into addresses and saved games, so keep it; "title" is what readers see.
series:
  # Whole deals of patience, harder through the week. To set how often a casual player
  # wins, in percent and Monday first, add wins: [90, 85, 80, 75, 70, 65, 60].
  - {name: easy, variant: easy}
  - {name: classic, variant: classic}
  - {name: packed, variant: packed}
  - {name: tens, variant: tens}
  - {name: hard, variant: hard}

  # The last four to eight cards of a game, face up, with one way to win.
  - {name: endgame, endgame: tens}

  # A series can begin and end by itself, as for a themed week.
  # - {name: cup, title: The Cup, endgame: tens, cards: 4, from: 2030-02-04, until: 2030-02-10}

  # A "win in N" from the tic-tac-toe family. Where a weekday has several games, they take
  # turns week by week. N climbs through the week, unless win_in sets it.
  - name: lines
    lines:
ROTATION
# The menu. Without this, it lists the main pages.
# nav:
#   - {title: Today, url: /}
#   - {title: Archive, url: /archive/}
#   - {title: My blog, url: "https://example.com/blog/"}

# Your own look. The logo and the icon (a square PNG of 512 pixels) lie in content/static.
# The footer is Markdown, and content/pages/imprint.md becomes /imprint/.
# short_title: Puzzles
# logo: logo.svg
# icon: icon.png
# footer: "[Imprint](/imprint/)"

# content/head.html is added to every page. List the other sites that it loads from.
# origins: [https://stats.example.com]

# Keep the quotes: without them, # starts a comment. For more, write CSS in
# content/site.css. Files in content/static are copied to the site as they are.
# colors:
#   accent: "#f6bd3b"
#   table: "#14524b"
#   light_paper: "#f7f2e8"
#   dark_paper: "#101716"

# Puzzles of your own choice are listed under "pins". The editor's desk adds and removes
# them for you: run "threebythree serve".
