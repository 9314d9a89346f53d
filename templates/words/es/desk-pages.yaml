embargo.play: Juega el reto
endgame-answer.composed: Compuesto por la redacción. Solo gana una secuencia de casillas, retires las líneas cuando las retires.
day.to-others: Juega los demás retos del día
solution.show: Ver la solución
solution.needs-script: La calcula tu navegador, y para eso necesita JavaScript.
day.solution-opens: Esta solución se abre el {date}.
