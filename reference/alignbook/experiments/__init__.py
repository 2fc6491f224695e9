"""The experiments of the two papers, for any corpus."""
