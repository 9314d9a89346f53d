guides.read: Gelesen
guides.solved: "{solved} von {tried} gelöst"
guides.progress.read: "Anleitungen gelesen: {done} von {total}"
guides.progress.practised: "Themen geübt: {done} von {total}"
guides.start: "Anfangen: {title}"
guides.continue: "Weiter: {title}"
