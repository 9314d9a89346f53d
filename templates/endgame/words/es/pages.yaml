series.endgame: final
kind.endgame.today: el final de hoy
kind.endgame.that-day: El final de ese día
kind.endgame.invitation: Prueba el final de hoy
kind.endgame.title: Final del {date}

endgame-page.menu: Final
endgame-page.description: Las últimas cartas de un solitario, boca arriba. Encuentra la única forma de retirarlas todas.
endgame-page.heading: Un minuto, y sin azar
endgame-page.intro: Un solitario está a punto de acabar y sus últimas cartas están boca arriba. Colócalas en orden, cada una en una casilla vacía, y retira líneas hasta que no quede ninguna. Los ases valen 1 y las figuras, 10. Solo gana una secuencia de casillas.
endgame-page.any: Cualquier final, por su semilla
endgame-page.seed: Semilla
endgame-page.cards: Cartas por salir
endgame-page.cards-help: De 4 a 8. Si lo dejas vacío serán seis, o las que permita la semilla.
endgame-page.open: Abrir el final
endgame-page.feed:
  one: Un final con {count} carta por salir.
  other: Un final con {count} cartas por salir.
endgame-page.to-come: Por salir, desde la izquierda
endgame-page.picture: "El tablero: {squares}. Por salir, en orden: {cards}."

endgame-answer.about:
  one: La última carta de la semilla {seed}. Solo gana una casilla.
  other: Las últimas {count} cartas de la semilla {seed}. Solo gana una secuencia de casillas, retires las líneas cuando las retires.
endgame-answer.try: Inténtalo primero
endgame-answer.show: Ver la solución
kind.endgame.short: final
endgame-answer.composed: Compuesto por la redacción. Solo gana una secuencia de casillas, retires las líneas cuando las retires.
