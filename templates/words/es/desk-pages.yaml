embargo.play: Juega el reto
endgame-answer.composed: Compuesto por la redacción. Solo gana una secuencia de casillas, retires las líneas cuando las retires.
