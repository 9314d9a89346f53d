practice.kind.lines: Line puzzles

practice.theme.fork.name: Fork
practice.theme.fork.about: On a small board, make two threats at once, since only one can be blocked.
practice.theme.open-four.name: Open four
practice.theme.open-four.about: Make four in a row with both ends free, which cannot be blocked.
practice.theme.four-three.name: Four-three
practice.theme.four-three.about: One stone makes a four and a three, and the three wins once the four is blocked.
practice.theme.double-three.name: Double three
practice.theme.double-three.about: One stone makes two open threes, and only one of them can be stopped.
practice.theme.fours.name: Threats all the way
practice.theme.fours.about: Every move threatens to finish a line, so your opponent never has a choice.
practice.theme.quiet.name: A quiet start
practice.theme.quiet.about: The first move does not threaten to finish a line, but prepares the threats that win.
practice.theme.forced-foul.name: Forced foul
practice.theme.forced-foul.about: In renju, White makes a four that Black could block only with a forbidden move.
practice.theme.cube.name: Lines in a cube
practice.theme.cube.about: The board is a cube, so a line may run through all of its layers.
