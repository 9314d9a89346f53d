embargo.link: "{link} (opens {date})"
daily.note: Editor’s note
day.waits: "The editor’s puzzle for this day ({series}) has not been published yet."
day.note-waits: The editor’s note for this day has not been published yet.
solution.working: Working out the solution…
solution.undecided: The search on this device ran out of budget before it found the solution.
solution.by-search: This win was found by a search that sees the whole deck.
