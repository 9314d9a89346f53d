practice.kind.endgame: Finales

practice.theme.one-split.name: Primero, los tríos
practice.theme.one-split.about: Las cartas solo se pueden repartir en tríos de una manera, así que encuéntrala antes de colocar ninguna.
practice.theme.crossing.name: Líneas que se cruzan
practice.theme.crossing.about: Una línea bloqueada se puede completar cuando otra que la cruza se lleva la carta que sobra.
practice.theme.decline.name: Renuncia a una línea
practice.theme.decline.about: Una carta podría completar una línea, pero hace falta en otro sitio.
practice.theme.wait.name: Una línea que debe esperar
practice.theme.wait.about: Una línea completa debe quedarse en su sitio mientras colocas otra carta.
