find-move.goal: Encuentra la mejor jugada. Los números pequeños cuentan las cartas que quedan en el mazo.
find-move.rules: >-
  Haz una jugada: toca una casilla vacía o la suma de una línea que se pueda retirar. Es correcta si su probabilidad
  de ganar está a un punto porcentual o menos de la mejor.
find-move.right: Esa es la jugada. Con juego perfecto, desde aquí ganas el {chance} de las partidas.
find-move.wrong: "Lo mejor: {action}. Con juego perfecto gana el {best} de las partidas; tu jugada, el {chance}."
find-move.right-by-coach: Esa es la jugada. El entrenador estima tu probabilidad de ganar en un {chance}.
find-move.wrong-by-coach: "Lo mejor: {action}. El entrenador le da un {best} de ganar; a tu jugada, un {chance}."
find-move.suppose: Supón que hubieras hecho la jugada obvia, y el entrenador la correcta.
find-move.as-played: Esta es la jugada de tu partida. El entrenador hace la correcta.
review.queued:
  one: "{count} de estas jugadas se ha añadido a tus errores para que la intentes de nuevo."
  other: "{count} de estas jugadas se han añadido a tus errores para que las intentes de nuevo."
review.practise: Practicar tus errores
