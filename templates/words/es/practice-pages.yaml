practice-page.title: Práctica
practice-page.description: Un reto corto tras otro, elegidos a tu medida.
practice-page.heading: Cómo funciona la práctica
practice-page.about: >-
  Los retos se eligen para que resuelvas unos dos de cada tres. Los que falles pasan a «Errores», donde podrás
  intentarlos de nuevo otro día. La práctica no afecta a tu racha.
practice-page.ratings: >-
  Los números de arriba son tu puntuación. Empieza en 1500 y sube o baja con tu primer intento en cada reto, salvo que
  pidas una pista. Un signo de interrogación indica que aún es aproximada. La dificultad de los retos se ha medido con
  jugadores simulados de varios niveles, no con personas.
practice-page.progress: Ver tu progreso
