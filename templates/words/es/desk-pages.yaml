embargo.play: Juega el reto
