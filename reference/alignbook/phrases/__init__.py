"""Paper B: from word links to a table of phrase translations."""
