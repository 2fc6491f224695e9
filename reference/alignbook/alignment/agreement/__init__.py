"""Our most accurate aligner: both directions trained by agreement (Liang, Taskar & Klein, 2006).

It is in neither paper. Read `model` first, then its lexicon in `backoff`, its jumps in
`word_jumps`, and its two steps in `training`.
"""
