"""Decoding: the best translation of a short sentence, found by trying every one."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from random import Random
from typing import Any, TypeAlias

from alignbook.corpus import Sentence
from alignbook.oracle import shapes
from alignbook.oracle.task import Task
from alignbook.oracle.tasks import samples
from alignbook.oracle.tasks.language_model import SCORING_MISTAKES, Scorer, language_model
from alignbook.oracle.variation import Case, Step, same
from alignbook.phrases.consistency import spans
from alignbook.translation.exhaustive import derivations
from alignbook.translation.language_model import START, LanguageModel
from alignbook.translation.log_linear import Step as PhraseStep
from alignbook.translation.log_linear import jump, output

Derivation: TypeAlias = Sequence[PhraseStep]


def decoded(
    x: Sentence,
    table: Mapping[str, Mapping[str, float]],
    bigrams: Mapping[str, float],
    distortion: float,
    *,
    options: Callable[[Mapping[str, float]], Iterable[str]] = same,
    allowed: Callable[[Derivation], bool] = lambda steps: True,
    distance: Callable[[int, int], int] = jump,
    score: Scorer = LanguageModel.sentence_log_probability,
    alike: Callable[[Derivation], Any] | None = None,
    order: Callable[[Derivation], Derivation] = same,
) -> dict[str, Any]:
    """The best words and their score. Of partial translations that are `alike`, one survives."""
    words = {word: 0.0 for text in bigrams for word in text.split()}
    model = language_model({**words, **bigrams}, words)

    def total(steps: Derivation, fluency: Scorer = score) -> float:
        phrases = sum(table[" ".join(x[s.start : s.end])][" ".join(s.y)] for s in steps)
        jumps = sum(map(distance, [0, *(s.end for s in steps)], (s.start for s in steps)))
        return phrases + fluency(model, output(steps)) + distortion * jumps

    offers = {
        tuple(f.split()): {tuple(e.split()): [1] for e in options(row)} for f, row in table.items()
    }
    every: list[Derivation] = [steps for steps in derivations(x, offers) if allowed(steps)]
    if alike:
        for covered in range(1, len(x)):
            every = _pruned(every, covered, alike, lambda steps: total(steps, _so_far))
    best = max(every, key=total)
    return {"y": " ".join(output(order(best))), "score": total(best)}


def _so_far(model: LanguageModel, y: Sentence) -> float:
    return model.advance((START,), y)[0]


def _pruned(
    every: Sequence[Derivation], covered: int, alike: Any, total: Callable[[Derivation], float]
) -> list[Derivation]:
    """Without the derivations that lose to an alike one when `covered` words are translated."""

    def start_of(steps: Derivation) -> Derivation:
        starts = (steps[:n] for n in range(1, len(steps) + 1))
        return next((s for s in starts if sum(end - start for start, end, *_ in s) == covered), [])

    starts = list(map(start_of, every))
    winners = {alike(start): start for start in sorted(filter(None, starts), key=total)}
    both = zip(every, starts, strict=True)
    return [steps for steps, start in both if not start or winners[alike(start)] == start]


def _coverage(steps: Derivation) -> frozenset[int]:
    return frozenset(j for step in steps for j in range(step.start, step.end))


def decoder_case(length: int, seed: int) -> Case:
    """Every x word has translations and every bigram a score, so nothing is unknown."""
    random, x = Random(seed), list("abc"[:length])

    def cost(most: int) -> float:
        return -random.randint(1, most * 1000) / 1000

    def options(words: int) -> dict[str, float]:
        return {" ".join(samples.sentence(random, "PQR", 2)): cost(3 * words) for _ in range(2)}

    return {
        "x": x,
        "table": {" ".join(x[a:b]): options(b - a) for a, b in spans(length, 2)},
        "bigrams": {f"{v} {w}": cost(5) for v in ["<s>", *"PQR"] for w in [*"PQR", "</s>"]},
        "distortion": -0.5,
    }


ALLOWED = Step[Callable[[Derivation], bool]]("allowed", "extending a hypothesis")
OPTIONS = Step[Callable[[Mapping[str, float]], Iterable[str]]]("options", "the translation options")
DISTANCE = Step[Callable[[int, int], int]]("distance", "the distortion")
RECOMBINATION = Step[Callable[[Derivation], Any]]("alike", "recombination")
READING_OFF = Step[Callable[[Derivation], Derivation]]("order", "reading off the result")

DECODER = Task(
    "decoder",
    "Answer the best translation `y` of `x` and its `score`, with no pruning and any order of "
    "phrases. The score adds `table[x phrase][y phrase]`, the `bigrams` from <s> to </s>, and "
    "`distortion` times |start - previous end| for each phrase. Spans are half-open, from 0.",
    "Nabhan et al., Eq. 4",
    decoded,
    shapes.record(y=shapes.phrase, score=shapes.number),
    lambda: [decoder_case(2, 0), *(decoder_case(3, seed) for seed in (0, 3, 5, 9, 11, 19, 30, 33))],
    [
        *SCORING_MISTAKES[:2],
        ALLOWED.mistake(
            "no-reordering",
            "Phrases are only translated from left to right.",
            "Extend a hypothesis by any span that is not yet covered.",
            lambda steps: all(a.end == b.start for a, b in pairwise(steps)),
        ),
        ALLOWED.mistake(
            "words-only",
            "Phrases of more than one x word are never used.",
            "Look up every span in the table.",
            lambda steps: all(step.end - step.start == 1 for step in steps),
        ),
        OPTIONS.mistake(
            "best-option-only",
            "Each x phrase has only its likeliest translation.",
            "Try them all: the language model may prefer another.",
            lambda row: [max(row, key=row.__getitem__)],
        ),
        DISTANCE.mistake(
            "jump-off-by-one",
            "Going straight on is charged as a jump of 1.",
            "With half-open spans the jump is |start - previous end|; with closed ones subtract 1.",
            lambda end, start: jump(end - 1, start),
        ),
        RECOMBINATION.mistake(
            "recombined-by-coverage",
            "Hypotheses that cover the same words are merged, although their futures differ.",
            "Merge only those that also agree in their last word and their last position.",
            _coverage,
        ),
        RECOMBINATION.mistake(
            "recombined-without-position",
            "Hypotheses are merged although their next jumps would cost differently.",
            "Put the end of the last phrase into the state.",
            lambda steps: (_coverage(steps), steps[-1].y[-1]),
        ),
        RECOMBINATION.mistake(
            "one-hypothesis-a-stack",
            "Only the best hypothesis of each length is extended.",
            "Keep them all, or use a wide beam and add future costs.",
            lambda steps: None,
        ),
        READING_OFF.mistake(
            "phrases-backwards",
            "The phrases are in the order of the back-pointers, last first.",
            "Reverse them.",
            lambda steps: steps[::-1],
        ),
    ],
    more_cases=lambda seed: [decoder_case(3, 100 * seed + n) for n in range(8)],
)
