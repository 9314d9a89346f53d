# Sheets and diagrams for paper.
paper.dates: "{first} to {last}"
paper.answers: Answers
paper.heading: "{date} · {Series}"
paper.rules: Rules
paper.booklet.count:
  one: "One puzzle, with its answer at the back"
  other: "{count} puzzles from easy to hard, with answers at the back"
paper.booklet.grades: Each puzzle’s difficulty comes from how often simulated solvers found the answer.
paper.booklet.heading: No. {number} · Difficulty {grade} of {grades}
paper.booklet.answer: No. {number}
