practice.kind.move: Find the move

practice.theme.outs.name: Outs
practice.theme.outs.about: The best square leaves as many outs as any other, so count them first and then choose.
practice.theme.no-block.name: Do not block
practice.theme.no-block.about: The best square blocks fewer lines with a wrong sum than the obvious one does.
practice.theme.centre.name: Fives in the centre
practice.theme.centre.about: A multiple of five belongs in the centre, where four lines meet.
practice.theme.gone-card.name: A card that is gone
practice.theme.gone-card.about: The obvious square makes a pair that none of the remaining cards can finish.
practice.theme.last-threes.name: Counting the last threes
practice.theme.last-threes.about: Nine cards or fewer are left, so you can name them all and plan their lines.
practice.theme.keep-threes.name: Keep the rest in threes
practice.theme.keep-threes.about: A tempting line would leave cards that can no longer be sorted into threes.
practice.theme.homes.name: Give every card a line
practice.theme.homes.about: The best square leaves fewer cards with no line that can be finished.
practice.theme.look-first.name: Look before you clear
practice.theme.look-first.about: A line is ready to go, but another clear or a square for the card should come first.
practice.theme.make-tens.name: Make tens
practice.theme.make-tens.about: When lines must make 10, 20 or 30, the best square makes a pair that a ten or a court card finishes.
