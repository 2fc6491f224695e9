"""Paper B: stemmers, which let the aligner pool the forms of a word."""
