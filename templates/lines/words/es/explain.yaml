# Each phrase fills {does} after a singular subject.
explain.step: "{step}/{steps}. {side} juega {move}, lo que {does}."
explain.turn: "{side} juega {move}, lo que {does}."
explain.yours: Tu jugada {move} {does}.
explain.theirs: Tu rival ha jugado {move}, lo que {does}.
explain.plain: "{side} juega {move}."
explain.cell: "{cell}"
explain.both: "{stops} y {makes}"

explain.blocks.four: bloquea el cuatro
explain.blocks.three: bloquea el tres abierto
explain.leaves.four: deja un cuatro sin bloquear
explain.leaves.three: aún deja un tres abierto
explain.makes.four: forma un cuatro
explain.makes.four-foul: forma un cuatro que solo se bloquea con una falta
explain.makes.open-four: forma un cuatro abierto
explain.makes.double-four: crea una doble amenaza con dos cuatros
explain.makes.four-three: crea una doble amenaza con un cuatro y un tres abierto
explain.makes.double-three: crea una doble amenaza con dos treses abiertos
explain.makes.three: forma un tres abierto
explain.threatens.fours: amenaza con ganar a base de cuatros
explain.idle.five: no forma ningún cuatro ni tres abierto

explain.blocks.line: bloquea la línea
explain.blocks.one-way: bloquea solo una de las formas de ganar
explain.blocks.fork: evita la doble amenaza
explain.leaves.line: deja una línea sin bloquear
explain.leaves.fork: evita una doble amenaza, pero permite otra
explain.spoils: estropea una línea que ya tenía {count}
explain.makes.line: amenaza con completar una línea
explain.makes.fork: "crea una doble amenaza: hay dos formas de completar una línea"
explain.makes.line-and-fork: amenaza una línea y prepara una doble amenaza
explain.threatens.fork: prepara una doble amenaza
explain.threatens.run: amenaza con ganar con una serie de jugadas forzadas
explain.idle.line: no crea ninguna amenaza directa

explain.pair.blocks: bloquea todas las amenazas
explain.pair.leaves: deja una amenaza sin bloquear
explain.pair.one: amenaza una línea que se bloquea con una piedra
explain.pair.two: amenaza líneas que exigen las dos piedras para bloquearlas
explain.pair.fork: crea más amenazas de las que pueden bloquear dos piedras
explain.pair.idle: no crea ninguna amenaza

explain.safe.not: permite al otro jugador ganar de inmediato
explain.safe.only: es la única opción que no pierde de inmediato
explain.safe.no-reply: solo deja respuestas que pierden de inmediato
explain.safe.one-reply: deja una sola respuesta que no pierde de inmediato
explain.scores:
  one: anota una línea
  other: anota {count} líneas
