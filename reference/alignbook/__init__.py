"""Word alignment, bilingual classification and phrase-based translation, equation by equation.

The mathematics is in `models` (Civera & Juan, 2008) and in `alignment`, `morphology`, `phrases`
and `translation` (Nabhan, Rafea & Shaalan, 2005). `corpus` fixes the notation for all of them.
"""

__version__ = "0.1.0"
