# The stock is the first days of this site, which has each default series at its default targets.
# "make stock" makes what is missing. To make a series anew, delete its file first.
salt: stock
start: 2001-01-01
endgame: true
