"""The twin of `alignment.agreement`: `training` uses the lexicon in `ratios`, and `lattice`."""
