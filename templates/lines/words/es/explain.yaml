# Each phrase fills {does} after a singular subject.
explain.step: "{step}/{steps}. {side} juega {move}, lo que {does}."
explain.turn: "{side} juega {move}, lo que {does}."
explain.yours: Has jugado {move}, lo que {does}.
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
explain.makes.open-four: forma un cuatro abierto por los dos extremos
explain.makes.double-four: forma dos cuatros a la vez
explain.makes.four-three: forma a la vez un cuatro y un tres abierto
explain.makes.double-three: forma dos treses abiertos a la vez
explain.makes.three: forma un tres abierto
explain.threatens.fours: amenaza con ganar formando un cuatro tras otro
explain.idle.five: no forma ningún cuatro ni tres abierto

explain.blocks.line: bloquea la línea
explain.blocks.one-way: bloquea solo una de las formas de ganar
explain.blocks.fork: evita una doble amenaza
explain.leaves.line: deja una línea sin bloquear
explain.leaves.fork: evita una doble amenaza, pero permite otra
explain.spoils: bloquea una línea que ya tenía {count} iguales
explain.makes.line: amenaza con completar una línea
explain.makes.fork: "crea una doble amenaza: hay dos formas de completar una línea"
explain.makes.line-and-fork: amenaza una línea y prepara una doble amenaza
explain.threatens.fork: prepara una doble amenaza
explain.threatens.run: prepara una victoria con una amenaza tras otra
explain.idle.line: no crea ninguna amenaza directa

explain.pair.blocks: bloquea todas las amenazas
explain.pair.leaves: deja una amenaza sin bloquear
explain.pair.one: amenaza una línea que se bloquea con una piedra
explain.pair.two: amenaza líneas que exigen las dos piedras para bloquearlas
explain.pair.fork: crea más amenazas de las que pueden bloquear dos piedras
explain.pair.idle: no crea ninguna amenaza

explain.safe.not: permite una respuesta ganadora
explain.safe.only: es la única jugada segura
explain.safe.no-reply: no deja ninguna respuesta segura
explain.safe.one-reply: deja una sola respuesta segura
explain.scores:
  one: anota una línea
  other: anota {count} líneas
