practice.kind.endgame: Endgames

practice.theme.one-split.name: Make the threes first
practice.theme.one-split.about: The cards can be sorted into threes in only one way, so find that before you place any.
practice.theme.crossing.name: Crossing lines
practice.theme.crossing.about: A blocked line can be finished once a line that crosses it has taken the wrong card away.
practice.theme.decline.name: Pass up a line
practice.theme.decline.about: A card could finish a line, but it is needed elsewhere.
practice.theme.wait.name: A clear that must wait
practice.theme.wait.about: A finished line must stay on the grid while you place another card.
