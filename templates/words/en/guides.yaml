# What the reader has done on the guides' path.
guides.read: Finished
guides.solved: "{solved} of {tried} solved"
guides.progress.read: "Guides read: {done} of {total}"
guides.progress.practised: "Themes practised: {done} of {total}"
guides.start: "Start: {title}"
guides.continue: "Continue: {title}"
