progress.replaced: >-
  Este reto se cambió después de que lo empezaras. Puedes terminar el tuyo, y cuenta. La página de la solución muestra
  el nuevo.
progress.refused: >-
  Tus jugadas guardadas no encajan en este reto, así que empieza de nuevo. Si lo habías ganado, esa victoria sigue
  contando.
progress.unfinished: "Ayer dejaste estos sin terminar:"
progress.leave: "No, gracias"
progress.still-counts: "Si ganas hoy, todavía cuenta para ayer."
progress.day-streak:
  one: "Gana el reto de ayer antes de medianoche para mantener tu racha de {count} día."
  other: "Gana el reto de ayer antes de medianoche para mantener tu racha de {count} días."
progress.series-streak:
  one: "Gana «{Series}» antes de medianoche para mantener su racha de {count} día."
  other: "Gana «{Series}» antes de medianoche para mantener su racha de {count} días."
progress.offer: "Pon estos retos en tu pantalla de inicio. Tus partidas y tu racha van contigo."
progress.add: "Añadir a la pantalla de inicio"
progress.steps-phone: >-
  Tus partidas están copiadas. Ahora toca el botón Compartir del navegador y elige «Añadir a pantalla de inicio». Abre
  el nuevo icono y pega tus partidas cuando te lo pida.
progress.steps-mac: >-
  Tus partidas están copiadas. Ahora elige «Añadir al Dock» en el menú Archivo de Safari. Abre el nuevo icono y pega
  tus partidas cuando te lo pida.
progress.not-copied: >-
  El navegador no ha copiado tus partidas. Puedes crear un código con ellas en la página de estadísticas.
progress.arrived: "¿Ya has jugado en Safari? Trae aquí esas partidas para mantener tu racha."
progress.paste: "Pegar mis partidas"
progress.no-games: "Empezar de cero"
progress.not-pasted: >-
  En Safari, abre la página de estadísticas, crea un código y cópialo. Luego vuelve a intentarlo aquí.
progress.guest: "Las partidas que juegas aquí se guardan aparte de las de nuestro propio sitio."
progress.guest-safari: "Al cerrarse, Safari olvida las partidas que juegas aquí."
progress.carry: "Llévalas a nuestro sitio"
