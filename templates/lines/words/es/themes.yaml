practice.kind.lines: Retos de líneas

practice.theme.fork.name: Doble amenaza
practice.theme.fork.about: En un tablero pequeño, crea dos amenazas a la vez, porque solo se puede bloquear una.
practice.theme.open-four.name: Cuatro abierto
practice.theme.open-four.about: Forma cuatro en raya con los dos extremos libres, que no se puede bloquear.
practice.theme.four-three.name: Cuatro y tres
practice.theme.four-three.about: Una piedra forma un cuatro y un tres, y el tres gana cuando se bloquea el cuatro.
practice.theme.double-three.name: Doble tres
practice.theme.double-three.about: Una piedra forma dos treses abiertos, y solo se puede parar uno.
practice.theme.fours.name: Amenaza tras amenaza
practice.theme.fours.about: Cada jugada amenaza con completar una línea, así que tu rival nunca puede elegir.
practice.theme.quiet.name: Un comienzo tranquilo
practice.theme.quiet.about: La primera jugada no amenaza con completar una línea, pero prepara las amenazas que ganan.
practice.theme.forced-foul.name: Falta forzada
practice.theme.forced-foul.about: En renju, las blancas forman un cuatro que las negras solo podrían bloquear con una falta.
practice.theme.cube.name: Líneas en un cubo
practice.theme.cube.about: El tablero es un cubo, así que una línea puede atravesar todas sus capas.
