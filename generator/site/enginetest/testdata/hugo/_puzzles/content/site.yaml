title: 3x3
salt: browser tests
start: 2027-03-08
base_url: https://example.com/puzzles/
