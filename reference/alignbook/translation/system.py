"""Training: from an aligned corpus to a decoder. `tuning` can then improve its weights."""

from collections.abc import Iterable, Sequence

from alignbook.corpus import Corpus, Links, Sentence
from alignbook.errors import InputError
from alignbook.phrases.extraction import MAX_LENGTH
from alignbook.phrases.table import no_cycle_search, phrase_table
from alignbook.translation import kneser_ney
from alignbook.translation.decoder import Decoder
from alignbook.translation.language_model import LanguageModel
from alignbook.translation.options import LONGEST_PHRASE
from alignbook.translation.table import PackedTable
from alignbook.work import Report, silent


@no_cycle_search()
def train(
    corpus: Corpus,
    links: Sequence[Links],
    *,
    language_model: LanguageModel | None = None,
    order: int = kneser_ney.ORDER,
    max_length: int = MAX_LENGTH,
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
    table = PackedTable.of(phrase_table(corpus, links, max_length, only=only, report=report))
    if language_model is None:
        report(f"estimating a {order}-gram language model")
        language_model = kneser_ney.train([y for _, y in corpus], order)
    return Decoder(table, language_model)
