"""Paper B: word alignments, the models that find them, and how to combine and score them."""
