"""Pictures of alignments, tables and curves: SVG for pages and notebooks, text for terminals."""
