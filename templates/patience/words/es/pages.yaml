kind.patience.short: Solitario
kind.patience.today: el Solitario de hoy
kind.patience.that-day: El Solitario de ese día
kind.patience.invitation: Juega el Solitario de hoy
kind.patience.title: Solitario del {date}

deals.menu: Solitario
deals.rules: Reglas
deals.intro-title: Tres en línea, y fuera
deals.intro: >-
  Pon cada carta en una casilla vacía. Retira cualquier línea de tres que sume un múltiplo de cinco, o de diez en los
  niveles más difíciles. Retira todas las cartas para ganar.
deals.announce: "Coloca las cartas y retíralas todas. La dificultad es de {difficulty} sobre 100."

seed-page.title: Cualquier reparto
seed-page.description: >-
  Juega cualquier reparto del Solitario por su número o sus cartas, mira con qué reglas se puede ganar y recorre su
  solución.
seed-page.label: Número de reparto o mazo completo
seed-page.help: >-
  Escribe un número entero, como 42. El mismo número da siempre el mismo reparto. O escribe las cartas en orden, con
  las iniciales inglesas, como 5S 2H 9D 10D…
seed-page.play: Jugar
seed-page.solution: Solución
seed-page.real-cards: ¿Juegas con cartas de verdad? Copia tu tablero y mira qué jugada es la mejor.
seed-page.set-up: Preparar una mesa
seed-page.new-here: ¿Es tu primera vez? {link}.

free-page.title: Juego libre
free-page.description: >-
  Juega un reparto nuevo en cualquier nivel. El entrenador, nuestro jugador automático, lo ha ganado sin mirar el
  mazo, así que tú también puedes.
free-page.open-deck: Poner todo el mazo boca arriba y jugarlo como un rompecabezas
free-page.deal: Repartir
free-page.own-deal: ¿Buscas un reparto concreto? {link}.
free-page.own-deal.link: Escribe su número o sus cartas

tutorial-page.title: Aprende en un minuto

variant.label: Reglas
variant.presets: Niveles
variant.others: Otras reglas
variant.named: "{Name}: {rules}"

deal-solution.about: >-
  Reparto número {seed}: {rules}. Esta victoria se jugó carta a carta, sin mirar el mazo. Para fijar la {rating}, un
  programa que comete errores corrientes jugó {count} veces y ganó {wins}.
deal-solution.promise: >-
  No hacen falta jugadas perfectas: un programa que elige cualquier jugada buena ganó este reparto {count} veces
  seguidas.
deal-solution.rating: dificultad
deal-solution.play: Jugar este reparto
deal-solution.other-rules: Probar otras reglas
deal-solution.show:
  one: Ver la solución ({count} jugada)
  other: Ver la solución ({count} jugadas)

diagram.moves: Las jugadas en palabras
diagram.answer: La respuesta
diagram.also: "Completar una línea también es correcto:"
diagram.left: "resto: {count}"
diagram.to-place: por colocar
diagram.empty: Un tablero vacío.
diagram.grid: "El tablero: {squares}."
diagram.square: en {square}, {card}
diagram.square-marked: en {square} (marcada), {card}
diagram.face-up: "{grid} Boca arriba: {card}."

odds.title: Las probabilidades
odds.menu: Probabilidades
odds.description: Con qué frecuencia se puede ganar el Solitario, en cada nivel y en las 32 variantes.
odds.intro: >-
  Si conoces el orden de las cartas, casi cualquier reparto se puede ganar. En una partida real las ves de una en una,
  así que cada gráfico muestra también a cuatro jugadores automáticos que solo ven lo mismo que tú.
odds.player.hindsight: Mazo conocido
odds.player.perfect: Juego perfecto
odds.player.coach: El entrenador
odds.player.outs: Outs
odds.luck: "A la tasa del entrenador se le ha quitado la suerte: cada partida se corrige según lo favorables que fueron sus cartas. Es más preciso que contar sus victorias."
odds.player.greedy: Voraz
odds.player.random: Azar
odds.about.coach: >-
  {name} cuenta cartas y mira por adelantado. Todos los repartos diarios los ha ganado él o un programa muy parecido.
odds.about.outs: "{name} completa una línea cuando puede y, si no, deja el mayor número de cartas que completarían una a continuación."
odds.about.greedy: "{name} completa una línea cuando puede y, si no, coloca al azar."
odds.about.random: "{name} coloca sin criterio y retira lo que surja."
odds.about.perfect: "{name} es lo máximo que se puede lograr sin mirar el mazo. Con múltiplos de cinco es exacto, calculado hacia atrás por todas las posiciones. Con múltiplos de diez se desconoce, así que damos una horquilla: no menos que el entrenador ni más que con el mazo conocido. Los rangos son intervalos del 95 %."
odds.bracket: en algún punto de este rango
odds.sample: >-
  Jugamos los primeros {known} repartos con el mazo conocido, {coach} con el entrenador y {others} con los demás
  jugadores.
odds.presets: Los cinco niveles
odds.variants: Las demás variantes
odds.variants-help: Cada una muestra su probabilidad con juego perfecto. Abre una para ver su gráfico.
odds.variant: "{rules}: {chance}"
odds.calibration: ¿Son fiables las probabilidades del entrenador?
odds.calibration-help: Las pistas y los repasos dan una probabilidad de ganar. Para comprobarla, anotamos la primera vez de cada partida en que la probabilidad del entrenador cayó en cada décima de la escala, y contamos cuántas de esas partidas acabó ganando.
odds.calibration-caption: Se omiten las décimas a las que llegaron menos de {count} partidas.
odds.said: Predijo
odds.won: Ganó
odds.games: Partidas
odds.ratings: Cómo se eligen los repartos diarios
odds.ratings-help: >-
  Dos programas prueban cada reparto antes de elegirlo. El jugador cuidadoso escoge cualquier jugada que quede a un
  punto porcentual como mucho de la mejor del entrenador, y debe ganar varias veces seguidas. El jugador ocasional
  comete errores corrientes: calcula a ojo, solo cuenta cartas cerca del final y a veces coloca sin pensar. La
  frecuencia con que pierde es la dificultad, y cada día de la semana tiene un objetivo para sus victorias. No se usan
  resultados de personas. Para comprobarlo, ambos volvieron a jugar el calendario de este programa. Cada sitio puede
  fijar otros objetivos, y su redacción puede elegir repartos a mano.
odds.ratings-caption: >-
  Victorias del jugador ocasional en {count} repartos. Un reparto se desvió de su objetivo {points} puntos de media, y
  {most} como mucho. El jugador cuidadoso ganó el {sound} de sus intentos, y el {worst} en el peor reparto.
odds.day: Día
odds.target: Objetivo
odds.fresh: Ganadas al repetir

card.joker-face: Comodín
odds.ceiling: ¿Cuánto se acerca el entrenador al juego perfecto?
odds.ceiling-help: "Descontar de los resultados del entrenador la suerte de cada carta da una medida más precisa que contar sus victorias. Con múltiplos de diez, el juego perfecto es solo una estimación: el porcentaje del entrenador más los puntos que parecen ceder sus decisiones."
odds.ceiling-caption: Los rangos del entrenador son intervalos del 95 %, descontada la suerte.
odds.rules: Reglas
odds.estimate: cerca del {chance} (estimación)
odds.regret-help: Con ocho cartas no vistas o menos, el entrenador juega a la perfección. Antes de eso, comparamos sus jugadas con las perfectas. Con múltiplos de diez solo es posible hasta diez cartas no vistas, así que las jugadas anteriores se compararon con una búsqueda más profunda, y la diferencia se ajustó según lo que esa búsqueda se aleja del valor real con múltiplos de cinco.
odds.regret-caption: Puntos de porcentaje de victorias que cede el entrenador. Con múltiplos de diez, todas las columnas salvo la última son estimaciones.
odds.unseen: Cartas no vistas

# On paper.
paper.cards.task: "Coloca las cartas en orden de lectura, cada una en una casilla vacía. Los ases valen 1 y las figuras, 10. {goal}"
paper.cards.picture: "{task} Quedan, por orden: {cards}."
paper.cards.key: Bajo cada carta está su casilla y, después, cada línea que retiras.
paper.cards.slides: Puedes deslizar todas las cartas hacia una fila o columna exterior vacía.
paper.cards.slides-key: Una flecha indica un deslizamiento.
paper.move.task: "El mazo está oculto. Encuentra la mejor jugada: una casilla para la carta de abajo o una línea que retirar. Los ases valen 1 y las figuras, 10. {goal}"
paper.move.unseen: "Valores que quedan en el mazo: {cards}."
paper.move.cards: "{value}\u00a0(×{count})"
paper.move.clear: retirar {line}
paper.move.key: "Lo mejor es {moves}, con un {chance} de probabilidades de ganar con juego perfecto. Tras {usual}, es un {worse}."
