"""Training: from an aligned corpus to a decoder. `tuning` can then improve its weights."""

from collections.abc import Iterable, Sequence

from alignbook.corpus import Corpus, Links, Sentence
from alignbook.errors import InputError
from alignbook.phrases.extraction import MAX_LENGTH
from alignbook.phrases.table import Entry, no_cycle_search, phrase_entries, phrase_probability
from alignbook.translation import kneser_ney
from alignbook.translation.decoder import Decoder
from alignbook.translation.language_model import LanguageModel
from alignbook.translation.options import LONGEST_PHRASE
from alignbook.translation.table import PackedTable
from alignbook.work import Report, silent

DISCOUNT = 0.85


def discounted(entry: Entry, discount: float) -> Entry:
    r"""Distrust rare phrase pairs by taking a little from every count (Foster et al., 2006).

    $$p(\bar x \mid \bar y) = \frac{c(\bar x, \bar y) - D}{c(\bar y)}$$

    The same goes for the other direction. Most pairs are seen once, and would otherwise often
    have a probability of 1. What is taken is left for the pairs that were never seen.

    Examples:
        >>> once = Entry(("casa",), ("house",), (1.0, 0.3, 0.5, 0.4), counts=(1, 2, 1))
        >>> discounted(once, 0.75).scores
        (0.25, 0.3, 0.125, 0.4)
    """
    x, y, (_, x_weight, _, y_weight), links, (y_count, x_count, count) = entry
    x_given_y = phrase_probability(count - discount, y_count)
    y_given_x = phrase_probability(count - discount, x_count)
    return Entry(x, y, (x_given_y, x_weight, y_given_x, y_weight), links, entry.counts)


@no_cycle_search()
def train(
    corpus: Corpus,
    links: Sequence[Links],
    *,
    language_model: LanguageModel | None = None,
    order: int = kneser_ney.ORDER,
    max_length: int = MAX_LENGTH,
    discount: float = DISCOUNT,
    only: Iterable[Sentence] | None = None,
    report: Report = silent,
) -> Decoder:
    """Score the phrases, and learn a language model from the `y` side unless one is given.

    The links may come from stems, as in paper B: phrases are made of the words of `corpus`. With
    `only`, the table holds just what is needed to translate that text.

    Examples:
        >>> from alignbook.corpus import pairs
        >>> corpus = pairs("casa verde | green house", "la casa | the house")
        >>> decoder = train(corpus, [{(0, 1), (1, 0)}, {(0, 0), (1, 1)}])
        >>> decoder.translate(["la", "casa", "verde"]).words
        ('the', 'green', 'house')
    """
    if max_length > LONGEST_PHRASE:
        raise InputError(f"the decoder looks up no phrase of more than {LONGEST_PHRASE} words")
    if not any(links):
        raise InputError("no words are linked, so there are no phrases to learn")
    if not 0 <= discount < 1:
        raise InputError("the discount must be at least 0 and less than 1")
    entries = phrase_entries(corpus, links, max_length, only=only, report=report)
    table = PackedTable.of(discounted(entry, discount) for entry in entries)
    if language_model is None:
        report(f"estimating a {order}-gram language model")
        language_model = kneser_ney.train([y for _, y in corpus], order)
    return Decoder(table, language_model)
