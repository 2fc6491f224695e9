"""Tell another implementation what it gets wrong.

The verdict is correct, correct under another convention (both exit with status 0), or wrong
(status 1). A mistake is named only if it reproduces your output. Otherwise the report says what
the output shows: a law that it breaks, or the inputs on which it is right.

Examples:
  alignbook check lexicon corpus.fr corpus.en my-table.tsv --iterations 5
  alignbook check program -- node adapter.js
"""
