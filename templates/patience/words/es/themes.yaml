practice.kind.move: Encuentra la jugada

practice.theme.outs.name: Outs
practice.theme.outs.about: Ninguna casilla deja más outs que la mejor, así que cuéntalos primero y elige después.
practice.theme.no-block.name: No bloquees
practice.theme.no-block.about: La mejor casilla bloquea menos líneas con una suma equivocada que la más evidente.
practice.theme.centre.name: Cincos al centro
practice.theme.centre.about: Un múltiplo de cinco va en el centro, donde se cruzan cuatro líneas.
practice.theme.gone-card.name: Una carta que ya salió
practice.theme.gone-card.about: La casilla más evidente forma una pareja que ninguna de las cartas restantes puede completar.
practice.theme.last-threes.name: Contar los últimos tríos
practice.theme.last-threes.about: Quedan nueve cartas o menos, así que puedes nombrarlas todas y planear sus líneas.
practice.theme.keep-threes.name: Que el resto forme tríos
practice.theme.keep-threes.about: Una línea tentadora dejaría cartas que ya no se pueden repartir en tríos.
practice.theme.homes.name: Una línea para cada carta
practice.theme.homes.about: La mejor casilla deja menos cartas sin una línea que se pueda completar.
practice.theme.look-first.name: Mira antes de retirar
practice.theme.look-first.about: Hay una línea lista, pero antes conviene retirar otra o colocar la carta.
practice.theme.make-tens.name: Forma decenas
practice.theme.make-tens.about: Cuando las líneas deben sumar 10, 20 o 30, la mejor casilla forma una pareja que se completa con un diez o una figura.
