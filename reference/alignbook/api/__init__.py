"""The front door: `alignbook.align`, `Aligner`, `Classifier` and `Translator`.

The three classes have the same verbs: `fit`, `predict`, `save` and `load`. They take text as
strings or lists of words, run on the fast engine, and report the progress of long work.
"""
