"""Mistakes of training code that works in batches, on arrays of a fixed size."""

from collections.abc import Callable, Iterator
from random import Random

from alignbook.corpus import Corpus, Sentence, pairs
from alignbook.oracle.tasks import samples
from alignbook.oracle.tasks.training import COUNTING, EQ_16, KEPT
from alignbook.oracle.tasks.training_mistakes import last_counts
from alignbook.oracle.variation import LIMIT, Case, Cost, Step, Variation
from alignbook.work import chunks

PAD = "<pad>"
USUAL_SIZE = 64

CUT = Step[Callable[[Corpus, int], Corpus]]("cut", "reading the corpus")
BATCHES = Step[Callable[[Corpus, int], list[Corpus]]]("batches", "batching", Cost.PLAIN_TRAINING)
PADDING = Step[Callable[[Corpus], Corpus]]("padded", "padding", Cost.PLAIN_TRAINING, EQ_16)


def hard_corpora(seed: int, empty_y: bool = False) -> Iterator[Case]:
    """Corpora that are very small, have empty, repeated or long sentences, or are large.

    The pairs of a large corpus have equal lengths, so that sorting by length does not change which
    batch a pair is in, and their number is prime, so that the last batch is never full. The words
    of a pair with an empty side also occur in other pairs.
    """
    random = Random(seed)
    yield {"corpus": [([*samples.sentence(random, "ab", 3), "a", "b"], ["P"])], "iterations": 2}
    empty = pairs("| P Q", "a b |")[: 1 + empty_y]
    yield {"corpus": [samples.PROBE[0], *empty, *samples.corpus(random, 2)], "iterations": 2}
    again = pairs("a b | P Q", "a b | P Q", "a b | R", "b c | Q R", "c | Q R")
    yield {"corpus": [*again, *samples.corpus(Random(seed), 1)], "iterations": 2}
    for x_length, y_length in (140, 3), (3, 140):
        x, y = random.choices("abcde", k=x_length), random.choices("PQRST", k=y_length)
        yield {"corpus": [(x, y), *samples.corpus(random, 2)], "iterations": 1}
    for size, y_words, iterations in (151, 6, 2), (1103, 300, 1):
        words = [f"Y{n}" for n in range(y_words)]
        corpus = [(random.choices("abcde", k=2), random.choices(words, k=2)) for _ in range(size)]
        yield {"corpus": corpus, "iterations": iterations}


def _padded(sentences: list[Sentence]) -> list[Sentence]:
    longest = max(map(len, sentences))
    return [[*sentence, *[PAD] * (longest - len(sentence))] for sentence in sentences]


def _x_padded(corpus: Corpus) -> Corpus:
    return list(zip(_padded([x for x, _ in corpus]), [y for _, y in corpus], strict=True))


def _y_padded(corpus: Corpus) -> Corpus:
    return list(zip([x for x, _ in corpus], _padded([y for _, y in corpus]), strict=True))


def _sorted_batches(corpus: Corpus, size: int) -> list[Corpus]:
    return list(chunks(sorted(corpus, key=lambda pair: len(pair[0])), size))


def _cut(name: str, summary: str, fix: str, cut: Callable[[Corpus, int], Corpus]) -> Variation:
    return CUT.mistake(name, summary, fix, cut, rare=True).also(LIMIT, USUAL_SIZE)


WHOLE_SENTENCES = "Size the arrays by the longest sentence, or refuse one that does not fit."
MASK = "Mask the padding, so that it gets no posterior and no count."

EMPTY_DROPPED = KEPT.convention(
    "empty-pairs-dropped",
    "Pairs with an empty side are left out.",
    lambda corpus: [(x, y) for x, y in corpus if x and y],
    rare=True,
)

CUTS = [
    _cut(
        "sentences-cut",
        "Long sentences are silently cut short.",
        WHOLE_SENTENCES,
        lambda corpus, n: [(x[:n], y[:n]) for x, y in corpus],
    ),
    _cut(
        "x-cut",
        "Long x sentences are silently cut short.",
        WHOLE_SENTENCES,
        lambda corpus, n: [(x[:n], y) for x, y in corpus],
    ),
    _cut(
        "y-cut",
        "Long y sentences are silently cut short.",
        WHOLE_SENTENCES,
        lambda corpus, n: [(x, y[:n]) for x, y in corpus],
    ),
    _cut(
        "long-pairs-dropped",
        "Pairs with a long sentence are silently left out.",
        WHOLE_SENTENCES,
        lambda corpus, n: [(x, y) for x, y in corpus if max(len(x), len(y)) <= n],
    ),
    _cut(
        "first-batch-only",
        "Only the first pairs of a large corpus are learnt from.",
        "Loop over all the batches, and remove any limit on the number of pairs.",
        lambda corpus, n: corpus[:n],
    ),
    _cut(
        "last-batch-dropped",
        "A last batch that is not full is left out.",
        "Round the number of batches up: `range(0, len(corpus), size)` gives all their starts.",
        lambda corpus, n: corpus[: len(corpus) // n * n or n],
    ),
    _cut(
        "counts-reset-for-each-batch",
        "The counts are cleared for each batch, so only the last batch is learnt from.",
        "Clear the counts once in each iteration, before the loop over batches.",
        lambda corpus, n: corpus[(len(corpus) - 1) // n * n :],
    ),
]

ARRAY_MISTAKES = [
    PADDING.mistake("x-padding-counted", "The padding of x counts as a word.", MASK, _x_padded),
    PADDING.mistake("y-padding-counted", "The padding of y counts as a word.", MASK, _y_padded),
    COUNTING.mistake(
        "repeated-indices-added-once",
        "Within a batch of pairs sorted by length, a cell keeps only the last count that it gets.",
        "`counts[rows, columns] += posteriors` adds once for a repeated index. Use `np.add.at`, "
        "`np.bincount` or `index_add_`.",
        last_counts,
    )
    .also(BATCHES, _sorted_batches)
    .also(LIMIT, USUAL_SIZE),
]
