"""Language model, decoder and BLEU."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache

from alignbook.corpus import Sentence, Word
from alignbook.phrases.consistency import spans
from alignbook.phrases.extraction import Phrase
from alignbook.translation.bleu import ngrams


def score(y: Sentence, ngrams: Mapping[str, float], backoffs: Mapping[str, float]) -> float:
    """The log-probability of a sentence under a model in back-off form."""
    words = ["<s>", *(w if w in ngrams else "<unk>" for w in y), "</s>"]
    total = 0.0
    for end in range(2, len(words) + 1):
        gram = words[:end]
        while " ".join(gram) not in ngrams:
            total += backoffs.get(" ".join(gram[:-1]), 0)
            gram = gram[1:]
        total += ngrams[" ".join(gram)]
    return total


def estimated(text: Sequence[Sentence], order: int, d: float) -> Callable[[Word, Phrase], float]:
    """The function p(w, h) of interpolated Kneser-Ney."""
    counts: dict[Phrase, Counter[Word]] = {}  # counts[h][w]

    def add(gram: Phrase) -> None:
        row = counts.setdefault(gram[:-1], Counter())
        row[gram[-1]] += 1
        if row[gram[-1]] == 1 and gram[1:]:  # a new word has come before the shorter n-gram
            add(gram[1:])

    for y in text:
        words = ("<s>", *y, "</s>")
        for end in range(2, len(words) + 1):
            add(words[max(end - order, 0) : end])
    totals = {h: row.total() for h, row in counts.items()}

    def p(w: Word, h: Phrase) -> float:
        shorter = p(w, h[1:]) if h else 1 / (len(counts[()]) + 1)
        if h not in counts:
            return shorter
        return (max(counts[h][w] - d, 0) + d * len(counts[h]) * shorter) / totals[h]

    return p


def kneser_ney(y: Sentence, text: Sequence[Sentence], order: int, discount: float) -> float:
    """The natural logarithm of P(y), under the model that is learnt from `text`."""
    p, words = estimated(text, order, discount), ("<s>", *y, "</s>")
    return sum(
        math.log(p(words[i], words[max(i - order + 1, 0) : i])) for i in range(1, len(words))
    )


def decode(
    x: Sentence,
    table: Mapping[str, Mapping[str, float]],
    bigrams: Mapping[str, float],
    distortion: float,
) -> tuple[list[Word], float]:
    """The words of the best derivation, and its score."""

    @cache
    def best(covered: frozenset[int], last_end: int, last_word: Word) -> tuple[float, list[Word]]:
        if len(covered) == len(x):
            return bigrams[f"{last_word} </s>"], []
        ways = []
        for start, end in spans(len(x), len(x)):
            if covered.isdisjoint(range(start, end)):
                for phrase, gain in table.get(" ".join(x[start:end]), {}).items():
                    y = phrase.split()
                    gain += sum(
                        bigrams[f"{v} {w}"] for v, w in zip([last_word, *y], y, strict=False)
                    )
                    rest, words = best(covered.union(range(start, end)), end, y[-1])
                    ways.append((gain + distortion * abs(start - last_end) + rest, y + words))
        return max(ways)

    total, words = best(frozenset(), 0, "<s>")
    return words, total


def bleu(hypotheses: Sequence[Sentence], references: Sequence[Sequence[Sentence]]) -> float:
    """Corpus BLEU, from 0 to 100."""
    matches, totals, c, r = [0] * 4, [0] * 4, 0, 0
    for y, theirs in zip(hypotheses, references, strict=True):
        c += len(y)
        r += min(sorted(map(len, theirs)), key=lambda length: abs(length - len(y)))
        for n in range(4):
            allowed: Counter[Phrase] = Counter()
            for reference in theirs:
                allowed |= ngrams(reference, n + 1)
            matches[n] += (ngrams(y, n + 1) & allowed).total()
            totals[n] += max(len(y) - n, 0)
    if not any(matches) or not all(totals):
        return 0.0
    logs, instead_of_zero = [], 1.0
    for matched, total in zip(matches, totals, strict=True):
        if not matched:
            instead_of_zero /= 2
        logs.append(math.log((matched or instead_of_zero) / total))
    penalty = math.exp(min(1 - r / c, 0))
    return 100 * penalty * math.exp(sum(logs) / 4)


def translate(
    sentences: Sequence[Sentence],
    table: Mapping[Phrase, Mapping[Phrase, Sequence[float]]],
    text: Sequence[Sentence],
) -> list[Sentence]:
    """A translation of each sentence, as a list of words."""
    # A beam search in the order of x, with a 4-gram model, all four scores and a word bonus.
    p = cache(estimated(text, 4, 0.75))

    def best(x: Sentence) -> Sentence:
        stacks: list[dict[Phrase, tuple[float, Phrase]]] = [{} for _ in range(len(x) + 1)]
        stacks[0][()] = 0.0, ("<s>",)
        for start, end in spans(len(x), 3):
            phrase = tuple(x[start:end])
            options = table.get(phrase, {phrase: [1e-9] * 4} if len(phrase) == 1 else {})
            for so_far, before in sorted(stacks[start].values(), reverse=True)[:10]:
                for y, scores in options.items():
                    total, words = so_far + sum(map(math.log, scores)) / 2 + 2 * len(y), before
                    for w in [*y, "</s>"] if end == len(x) else y:
                        total, words = total + math.log(p(w, words[-3:])), (*words, w)
                    rival = stacks[end].get(words[-3:], (total, words))
                    stacks[end][words[-3:]] = max(rival, (total, words))
        return max(stacks[-1].values())[1][1:-1]

    return list(map(best, sentences))
