practice.open: Practicar
practice.go-on: Seguir practicando
practice.next: Siguiente
practice.kinds: Tipos de práctica, con tu puntuación
practice.unsettled: "{rating}?"
practice.choose-theme: Elegir un tema
practice.all-themes: Todos los temas
practice.guide: Leer la guía
practice.shown: Esa es la solución. Puedes empezar de nuevo y jugarla tú.
practice.why: Por qué
practice.puzzle-rating: "Dificultad de este reto: {rating}"
practice.not-stored: Este navegador no puede guardar tu práctica, así que se perderá al salir de la página.
practice.unknown.theme: Este sitio no tiene el tema «{name}», así que aquí tienes otros retos.
practice.unknown.kind: Este sitio no tiene el tipo de práctica «{name}», así que aquí tienes otro.
practice.unknown.run: Una ronda tiene de 1 a {most} retos. El enlace pide otra cosa, así que esta no tiene fin.
practice.label.fresh: Un reto nuevo, a tu medida
practice.label.again: Ya has visto este reto
practice.label.missed: Un reto que fallaste antes
practice.label.own: Aquí te equivocaste en una de tus partidas
practice.outcome.solved: ✓ ¡Resuelto!
practice.outcome.failed: ✕ Fallado.
practice.outcome.helped: Con pista.
practice.effect.rated: "Tu puntuación: {rating} ({change})"
practice.effect.unrated: Tu puntuación no cambia.
practice.effect.returns: Volverá el {date}.
practice.effect.learnt: "Ya van dos veces: superado."
practice.run.place: Reto {number} de {count}
practice.run.solved: Has resuelto {solved} de {count}
practice.run.rating: Tu puntuación en «{kind}» es ahora {rating}.
practice.run.missed: Lo que has fallado o resuelto con pista volverá mañana en «Errores».
practice.run.back: Volver a la guía
practice.run.again: Otra ronda
practice.mistakes.tab: Errores
practice.mistakes.due: "{count} hoy"
practice.mistakes.later: "{count} luego"
practice.mistakes.title: Tus errores
practice.mistakes.none: No tienes errores que repasar.
practice.mistakes.waiting:
  one: "Eso es todo por hoy. {count} error volverá el {date}."
  other: "Eso es todo por hoy. Quedan {count} errores, y el próximo volverá el {date}."
practice.mistakes.about: >-
  Aquí se reúnen los retos que fallas y las jugadas costosas de tus propias partidas. Vuelven hasta que los resuelvas
  dos veces, con una espera más larga tras el primer acierto. Resolver uno antes de su día no cuenta.
practice.mistakes.skipped: Intentar los que saltaste
practice.mistakes.early: Intentarlos ya
practice.stats.title: Práctica
practice.stats.none: Resuelve unos cuantos retos cortos y aquí aparecerá tu puntuación.
practice.stats.rating: Puntuación
practice.stats.tried: Intentados
practice.stats.solved: A la primera
practice.stats.trend: Tu puntuación, desde el primer reto hasta el último
practice.stats.too-few: >-
  Tus temas más fuertes y más flojos aparecerán cuando hayas intentado {count} retos de un tema.
practice.stats.strongest: Tus temas más fuertes
practice.stats.weakest: Tus temas más flojos
practice.stats.share: Has resuelto {solved} de los últimos {count}.
practice.stats.train: Practicar este tema
practice.stats.mistakes: Tus errores ({count})
stats.score-trend: Tu media de {count} victorias, desde la primera hasta la última
stats.trend-spoken: De {first} a {last}
practice.import.results:
  one: "{count} resultado de práctica"
  other: "{count} resultados de práctica"
practice.import.question:
  one: "¿Importar {count} partida y {results}?"
  other: "¿Importar {count} partidas y {results}?"
practice.import.done: "Resultados de práctica leídos: {count}. Nuevos: {added}."
practice.import.not-stored: >-
  Este navegador no ha guardado los resultados de práctica. Conserva el archivo o el código.
practice.import.damaged: >-
  El resultado de práctica {number} de ese historial está dañado, así que no se ha importado nada.
