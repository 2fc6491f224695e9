"""Paper B's Eq. 4: to translate, ask which `y` is most likely to have produced `x`.

This is the definition, for a list of candidates. `log_linear` generalises its score, and `search`
finds good candidates without listing them all.
"""

from collections.abc import Callable, Sequence

from alignbook.corpus import Sentence
from alignbook.inputs import as_column
from alignbook.probability import Probability, first_best


def most_probable_translation(
    x: Sentence,
    candidates: Sequence[Sentence],
    translation_model: Callable[[Sentence, Sentence], Probability],
    language_model: Callable[[Sentence], Probability],
) -> Sentence:
    r"""The candidate that best combines faithfulness and fluency (Nabhan et al., Eq. 4).

    $$\operatorname*{argmax}_e P(e \mid f) = \operatorname*{argmax}_e P(f \mid e) \, P(e)$$

    The paper's $f$ is our `x` and its $e$ our `y`. Bayes's rule would also divide by $P(f)$,
    which is the same for every candidate.

    Examples:
        >>> faithful = {"house": 0.5, "casing": 0.9, "the": 0.001}
        >>> fluent = {"house": 0.01, "casing": 0.0001, "the": 0.1}
        >>> most_probable_translation(
        ...     ["casa"],
        ...     [["the"], ["casing"], ["house"]],
        ...     translation_model=lambda x, y: faithful[y[0]],
        ...     language_model=lambda y: fluent[y[0]],
        ... )
        ['house']
    """
    ys: list[Sentence] = as_column(candidates, "candidates")
    scores = [translation_model(x, y) * language_model(y) for y in ys]
    return ys[first_best(scores)]
