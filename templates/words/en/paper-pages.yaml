# Sheets and diagrams for paper.
paper.dates: "{first} to {last}"
paper.answers: Answers
paper.heading: "{date} · {Series}"
paper.cards.task: "Place the cards in reading order, each on an empty square. Aces count 1, and court cards 10. {goal}"
paper.cards.picture: "{task} To come, in order: {cards}."
paper.cards.key: Under each card stands its square, and then any line to clear.
paper.cards.slides: You may slide all cards toward an empty outer row or column.
paper.cards.slides-key: An arrow is a slide.
paper.lines.task: {one: "{Game}. {Side} to play and win in {count} move.", other: "{Game}. {Side} to play and win in {count} moves."}
paper.lines.rules.endless: The board has no edge.
paper.lines.rules.cylinder: The left and right edges are joined.
paper.lines.rules.torus: Opposite edges are joined.
paper.lines.rules.projective: Opposite edges are joined with a mirror.
