practice-page.title: Practice
practice-page.description: One short puzzle after another, picked to suit you.
practice-page.heading: How practice works
practice-page.about: >-
  Puzzles are picked so that you solve about two in three. Those that you miss go to Mistakes, where you can try them
  again on a later day. Practice does not affect your streak.
practice-page.ratings: >-
  The numbers at the top are your ratings. Each starts at 1500, and rises or falls with your first try at a puzzle,
  unless you take a hint. A question mark means that it is still a rough guess. The puzzles’ own ratings come from
  simulated solvers of several strengths, not from people.
practice-page.progress: See your progress
