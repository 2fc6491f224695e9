"""Train a classifier of sentence pairs, or run one.

Example:
  alignbook classify train train.es train.en train.label --out desk.model
  alignbook classify predict desk.model new.es new.en
"""
