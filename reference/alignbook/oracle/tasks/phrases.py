"""The phrase table: extraction over a corpus, and the four scores of each pair."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from math import prod
from random import Random
from typing import Any, TypeAlias

from alignbook.alignment.vector import transposed
from alignbook.corpus import NULL, Corpus, Links, Sentence, pairs
from alignbook.formats.links import format_links
from alignbook.morphology.porter import porter
from alignbook.morphology.stemmers import stemmed
from alignbook.oracle import shapes
from alignbook.oracle.compare import Tolerance
from alignbook.oracle.task import Task
from alignbook.oracle.tasks import extraction, samples
from alignbook.oracle.variation import ANSWER, Case, Step, same
from alignbook.phrases.extraction import (
    InnerLinks,
    Occurrence,
    consistent_boxes,
    occurrences,
    partners,
)
from alignbook.phrases.table import (
    SCORE_NAMES,
    Entry,
    PhraseCounts,
    count_phrases,
    no_cycle_search,
    score_phrases,
)
from alignbook.phrases.weights import LinkLexicon, commonest_links, lexical_weight, link_lexicons
from alignbook.probability import distribution

PhraseTable: TypeAlias = dict[str, dict[str, dict[str, Any]]]
"""`table[x phrase][y phrase][column]`."""

Lexicons: TypeAlias = tuple[LinkLexicon, LinkLexicon]

COUNT_NAMES = ("c(y)", "c(x)", "c(x,y)")
WEIGHT = "the lexical weight (Koehn, Och & Marcu, 2003)"
FREQUENCY = "the phrase probability c(x, y) / c(y) (Koehn, Och & Marcu, 2003)"


@lru_cache(maxsize=1 << 16)
def _written(links: InnerLinks) -> str:
    return format_links(set(links))


def columns_of(entry: Entry, columns: Sequence[str]) -> dict[str, Any]:
    """The named columns of an entry: any of its scores, its counts and its `links`."""
    values: dict[str, Any] = dict(zip(SCORE_NAMES, entry.scores, strict=False))
    if len(columns) > len(values):
        values |= zip(COUNT_NAMES, map(float, entry.counts), strict=False)
        values["links"] = _written(entry.links)
    return values if len(columns) == len(values) else {name: values.get(name) for name in columns}


@no_cycle_search()
def phrase_scores(
    corpus: Corpus,
    links: Sequence[Links],
    max_length: int,
    *,
    words: Callable[[Corpus], Corpus] = same,
    boxes: extraction.Boxes = consistent_boxes,
    tokens: Callable[[Iterable[Occurrence]], Iterable[Occurrence]] = same,
    lexicons: Callable[[Corpus, Sequence[Links]], Lexicons] = link_lexicons,
    written: Callable[[Entry], Entry] = same,
    columns: Sequence[str] = SCORE_NAMES,
    **weighing: Any,
) -> PhraseTable:
    """`phrases.table.phrase_table`, from its own parts."""
    corpus = words(corpus)
    counts = count_phrases(
        found
        for (x, y), a in zip(corpus, links, strict=True)
        for found in tokens(occurrences(x, y, a, boxes(len(x), len(y), a, max_length)))
    )
    w = lexicons(corpus, links)
    if boxes is not consistent_boxes:  # a broken box can leave any word without its link
        w = _lenient(w[0]), _lenient(w[1])
    entries = score_phrases(counts, *w)
    table: PhraseTable = {}
    for entry in map(written, _reweighed(entries, counts, w, **weighing) if weighing else entries):
        table.setdefault(" ".join(entry.x), {})[" ".join(entry.y)] = columns_of(entry, columns)
    return table


class _OneIfMissing(dict[Any, float]):
    """As in Moses, a word pair that the lexical table lacks counts as 1."""

    def __missing__(self, key: Any) -> float:
        return 1.0


def _lenient(w: LinkLexicon) -> LinkLexicon:
    return {**w, NULL: _OneIfMissing(w.get(NULL, {}))}


def _reweighed(
    entries: Iterable[Entry],
    counts: PhraseCounts,
    w: Lexicons,
    weight: Callable[..., float] = lexical_weight,
    highest: bool = False,
    prefer: PhraseTable | None = None,
) -> Iterator[Entry]:
    """The entries with other lexical weights. `prefer` breaks ties between inner links."""

    def weigh(x: Sentence, y: Sentence, seen: Any, w: LinkLexicon, theirs: float | None) -> float:
        if highest:
            return max(weight(x, y, links, w) for links in seen)
        if theirs is None:
            return weight(x, y, commonest_links(seen, len(x)), w)
        return min((weight(x, y, a, w) for a in _tied(seen)), key=lambda p: abs(p - theirs))

    translations = lru_cache(maxsize=1)(counts.translations)
    for entry in entries:
        x, y, (p_x, _, p_y, _), links, _ = entry
        seen = Counter(translations(x)[y])
        theirs = (prefer or {}).get(" ".join(x), {}).get(" ".join(y), {})
        turned = {tuple(sorted(transposed(set(a)))): count for a, count in seen.items()}
        lex_x = weigh(x, y, seen, w[0], theirs.get("lex(x|y)"))
        lex_y = weigh(y, x, turned, w[1], theirs.get("lex(y|x)"))
        links = next((a for a in _tied(seen) if _written(a) == theirs.get("links")), links)
        yield entry._replace(scores=(p_x, lex_x, p_y, lex_y), links=links)


def _tied(seen: Mapping[InnerLinks, int]) -> list[InnerLinks]:
    return [links for links, count in seen.items() if count == max(seen.values())]


def _each_row(change: Callable[[Any], Any]) -> Callable[[Corpus, Sequence[Links]], Any]:
    """Both lexical tables, with this change to each row."""
    return lambda *data: [{v: change(row) for v, row in w.items()} for w in link_lexicons(*data)]


def _weight_of_sums(x: Sentence, y: Sentence, links: InnerLinks, w: LinkLexicon) -> float:
    return lexical_weight(x, y, links, w) * prod(len(a) or 1 for a in partners(links, len(x)))


def _weight_of_linked(x: Sentence, y: Sentence, links: InnerLinks, w: LinkLexicon) -> float:
    return lexical_weight(x, y, links, {NULL: _OneIfMissing(), **{v: w[v] for v in y}})


def _turned(entry: Entry) -> Entry:
    x, y, scores, links, (c_y, c_x, c_pair) = entry
    return Entry(
        y, x, (*scores[2:], *scores[:2]), tuple(transposed(set(links))), (c_x, c_y, c_pair)
    )


def phrase_cases(seed: int = 0) -> Iterator[Case]:
    """Real words, and corpora so repetitive that a pair recurs with different links."""
    corpus = pairs("las casas verdes | the green houses", "la casa ya | the house", "casas | homes")
    links = [shapes.links(text) for text in ("0-0 1-2 2-1", "0-0 1-1", "0-0")]
    yield {"corpus": corpus, "links": links, "max_length": 3}
    corpus = pairs(*["a b | P Q"] * 3, *["a | Q"] * 3, "b b | P", "c | P Q R")
    texts = "0-0 1-1", "0-0 1-1", "0-1 1-0", "0-0", "0-0", "0-0", "0-0 1-0", "0-0 0-2"
    yield {"corpus": corpus, "links": list(map(shapes.links, texts)), "max_length": 2}
    random = Random(seed)
    for n in range(8):
        corpus = samples.corpus(random, 4, "ab PQ", shortest=2)
        links = [set(extraction.linked(random, x, y)) for x, y in corpus]
        yield {"corpus": corpus, "links": links, "max_length": n % 2 + 2}


WRITING = Step[Callable[[Entry], Entry]]("written", "writing the table")
PREFERRED = Step[PhraseTable | None]("prefer", "the inner links")
HIGHEST = Step[bool]("highest", "the inner links")
WORDS = Step[Callable[[Corpus], Corpus]]("words", "reading the words")
COUNTING = Step[Callable[[Iterable[Occurrence]], Iterable[Occurrence]]](
    "tokens", "counting", equation=FREQUENCY
)
WEIGHING = Step[Callable[..., float]]("weight", "the lexical weight", equation=WEIGHT)
WORD_TABLES = Step[Callable[[Corpus, Sequence[Links]], Lexicons]](
    "lexicons", "the word probabilities", equation=WEIGHT
)

PHRASES = Task(
    "phrases",
    "Answer `table[x phrase][y phrase]` = p(x|y), lex(x|y), p(y|x), lex(y|x), as in Moses.",
    "phrase extraction and scoring (Koehn, Och & Marcu, 2003)",
    phrase_scores,
    shapes.table_of(
        shapes.table_of(shapes.record(**dict.fromkeys(SCORE_NAMES, shapes.number)), shapes.phrase),
        shapes.phrase,
    ),
    phrase_cases,
    [
        WRITING.convention("y-phrase-first", "The table translates y into x.", _turned),
        PREFERRED.convention(
            "any-inner-links",
            "Of a pair's equally frequent inner links, others are chosen than Moses would.",
            ANSWER,
            tie=True,
        ).also(HIGHEST, False),
        HIGHEST.convention(
            "highest-weight",
            "A pair takes the highest lexical weight of any of its inner links, as in Koehn, Och "
            "and Marcu's paper, not that of the most frequent.",
            True,
        ),
        *extraction.MISTAKES,
        WORDS.mistake(
            "stems-in-output",
            "The y phrases are made of stems.",
            "Align on the stems, but extract from the words: the positions are the same.",
            lambda corpus: stemmed(corpus, None, porter),
            equation="Nabhan et al., the extraction of phrases from raw words",
        ),
        COUNTING.mistake(
            "once-per-sentence",
            "A phrase pair that occurs twice in a sentence pair counts once.",
            "Count every box: collect a list, not a set.",
            lambda found: {(x, y): (x, y, a) for x, y, a in found}.values(),
        ),
        WRITING.mistake(
            "scores-exchanged",
            "The scores of the two directions have changed places.",
            "Write p(x|y), lex(x|y), p(y|x), lex(y|x).",
            lambda entry: entry._replace(scores=_turned(entry).scores),
            equation=FREQUENCY,
        ),
        WEIGHING.mistake(
            "weights-summed",
            "A word with several links gets the sum of their probabilities.",
            "Divide by the number of its links.",
            _weight_of_sums,
        ),
        WEIGHING.mistake(
            "unaligned-words-free",
            "A word without a link adds no factor to the lexical weight.",
            "Multiply by w(word | NULL).",
            _weight_of_linked,
        ),
        WORD_TABLES.mistake(
            "null-outside-word-totals",
            "A word's total leaves out the times that it had no link.",
            "Count an unaligned word, on either side, as linked to NULL.",
            _each_row(lambda row: distribution({u: p for u, p in row.items() if u})),
        ),
    ],
    cell="{2} of `{0} ||| {1}`",
    tolerance=Tolerance(absolute=1e-37),
    more_cases=phrase_cases,
)

MOSES_ROUNDING = WORD_TABLES.convention(
    "moses-rounding",
    "Word probabilities are rounded to seven decimals before they are used, as in Moses.",
    _each_row(lambda row: {u: round(p, 7) for u, p in row.items()}),
)
"""It shows only on a corpus large enough to have very small probabilities."""
