"""Run either paper's experiment on your corpus.

Example:
  alignbook experiment classification corpus.fr corpus.en corpus.label
"""
