figure.exact: exacto
figure.range: de {low} a {high}
figure.one-in: 1 de cada {count}
figure.none-in: ninguna de {count}
figure.winner.first: el primero
figure.winner.second: el segundo
figure.winner.none: nadie
figure.result.first: el primer jugador, en el turno {ply}
figure.result.second: el segundo jugador, en el turno {ply}
figure.result.draw: empate
