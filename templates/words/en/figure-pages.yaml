# The stored figures, as articles and charts show them.
figure.exact: exact
figure.range: "{low} to {high}"
figure.one-in: 1 in {count}
figure.none-in: none in {count}
figure.winner.first: first
figure.winner.second: second
figure.winner.none: none
figure.result.first: first player, on ply {ply}
figure.result.second: second player, on ply {ply}
figure.result.draw: draw
