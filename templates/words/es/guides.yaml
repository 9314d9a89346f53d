guides.read: Leída
guides.solved: "Resueltos: {solved} de {tried}"
guides.progress.read: "Guías leídas: {done} de {total}"
guides.progress.practised: "Temas practicados: {done} de {total}"
guides.start: "Empieza: {title}"
guides.continue: "Continúa: {title}"
