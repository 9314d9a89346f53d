series.endgame: final
kind.endgame.today: el final de hoy
kind.endgame.that-day: El final de ese día
kind.endgame.invitation: Prueba el final de hoy
kind.endgame.title: Final del {date}

endgame-page.menu: Final
endgame-page.description: Las últimas cartas de un Solitario, boca arriba. Encuentra la única forma de retirarlas todas.
endgame-page.heading: Un minuto, y sin azar
endgame-page.intro: Un Solitario está a punto de acabar y sus últimas cartas están boca arriba. Colócalas en orden, cada una en una casilla vacía, y retira líneas hasta que no quede ninguna carta. El as vale 1, y la jota, la reina y el rey valen 10. Cada carta tiene una sola casilla correcta.
endgame-page.any: Juega el final de cualquier reparto
endgame-page.seed: Número de reparto
endgame-page.cards: Cartas por salir
endgame-page.cards-help: De 4 a 8. Si lo dejas vacío serán seis, o menos si este reparto no tiene un final tan largo.
endgame-page.open: Abrir el final
endgame-page.feed:
  one: Un final con {count} carta por salir.
  other: Un final con {count} cartas por salir.
endgame-page.to-come: Cartas por salir, de izquierda a derecha
endgame-page.picture: "El tablero: {squares}. Por salir, en orden: {cards}."

endgame-answer.about:
  one: La última carta del reparto {seed}. Tiene una sola casilla correcta.
  other: Las últimas {count} cartas del reparto {seed}. Cada carta tiene una sola casilla correcta.
endgame-answer.try: Inténtalo primero
endgame-answer.show: Ver la solución
kind.endgame.short: final
endgame-answer.composed: La redacción ha creado este final. Cada carta tiene una sola casilla correcta.
