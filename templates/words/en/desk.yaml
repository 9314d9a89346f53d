embargo.link: "{link} (opens {date})"
daily.note: Editor’s note
