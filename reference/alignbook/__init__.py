"""Word alignment, bilingual classification and phrase-based translation, equation by equation.

Each equation of two papers is a short function, with its formula in its docstring. `corpus` fixes
the notation. Start with `models.ibm1`.

Paper A, Civera & Juan (2008):

    1           models.classifier           the decision rule
    2, 11-13    models.unigram_ibm1         a pair's probability, and the likelihood
    3-5, 15     models.unigram              the language model
    6-7         models.alignments           the hidden alignment
    8, 10, 14   models.ibm1                 Model 1, and its E step
    9, 16       models.lexicon              the lexicon, and its M step
    17-26       models.mixture              the mixture, and its EM

Paper B, Nabhan, Rafea & Shaalan (2005), whose method is in `morphology` and `phrases`:

    1-3         alignment.posterior         the probability of an alignment
    4           translation.noisy_channel   the best translation
"""

__version__ = "0.2.0"
