figure.exact: exakt
figure.range: "{low} bis {high}"
figure.one-in: 1 von {count}
figure.none-in: keines von {count}
figure.winner.first: Spieler 1
figure.winner.second: Spieler 2
figure.winner.none: niemand
figure.result.first: Spieler 1, im Halbzug {ply}
figure.result.second: Spieler 2, im Halbzug {ply}
figure.result.draw: unentschieden
