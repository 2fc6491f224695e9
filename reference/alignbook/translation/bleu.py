"""BLEU (Papineni et al., 2002): how many of a translation's n-grams are in a reference.

Text is taken as tokenised, so the score is sacreBLEU's with `tokenize="none"`; for its default, use
`tokenizers` first. A sentence is reduced to ten counts. Counts add up over a corpus, which tuning
and the bootstrap both rely on.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from alignbook.corpus import Sentence, Word
from alignbook.errors import InputError
from alignbook.inputs import Text
from alignbook.morphology.scripts import refuse_unsegmented
from alignbook.probability import log
from alignbook.translation.arguments import References, as_references, as_texts, as_words

ORDER = 4

Statistics: TypeAlias = Sequence[int]
"""The translation's length, the reference's, then matches and n-grams for each n from 1 to 4."""


def ngrams(sentence: Sentence, n: int) -> Counter[tuple[Word, ...]]:
    """How often each run of `n` words occurs."""
    return Counter(zip(*[sentence[start:] for start in range(n)], strict=False))


def clipped_matches(hypothesis: Sentence, references: Sequence[Sentence], n: int) -> int:
    r"""The n-grams that match a reference. Each counts at most as often as one reference has it.

    $$m_n = \sum_g \min\left(c_{\text{hypothesis}}(g),\; \max_r c_r(g)\right)$$

    Examples:
        >>> clipped_matches(["the", "the", "the"], [["the", "cat"], ["the", "the"]], n=1)
        2
    """
    allowed = ngrams(references[0], n)
    for reference in references[1:]:
        allowed |= ngrams(reference, n)
    return (ngrams(hypothesis, n) & allowed).total()


def reference_length(hypothesis: Sentence, references: Sequence[Sentence]) -> int:
    """The reference length closest to the translation's; of two equally close, the shorter."""
    return min(sorted(map(len, references)), key=lambda length: abs(length - len(hypothesis)))


def match_counts(hypothesis: Sentence, references: Sequence[Sentence]) -> Statistics:
    """The ten counts that BLEU needs from one sentence, given as lists of words."""
    counts = [len(hypothesis), reference_length(hypothesis, references)]
    for n in range(1, ORDER + 1):
        counts += [clipped_matches(hypothesis, references, n), max(len(hypothesis) - n + 1, 0)]
    return counts


def statistics(hypothesis: Text, references: References) -> Statistics:
    """The `match_counts` of one translation, given as a string or as words.

    Examples:
        >>> statistics("the green house", ["the green book here"])
        [3, 4, 2, 3, 1, 2, 0, 1, 0, 0]
    """
    return match_counts(as_words(hypothesis, "hypothesis"), as_references([references])[0])


def corpus_statistics(
    hypotheses: Iterable[Text], references: Iterable[References]
) -> list[Statistics]:
    """The `statistics` of each sentence. `references[n]` holds the references of sentence `n`."""
    ys, wanted = as_texts(hypotheses, "hypotheses"), as_references(references)
    if len(ys) != len(wanted):
        raise InputError(
            f"{len(ys)} translations, but references for {len(wanted)}; "
            "references[n] holds the references of translation n"
        )
    refuse_unsegmented([first for first, *_ in wanted], "references")
    refuse_unsegmented(ys, "hypotheses")
    return list(map(match_counts, ys, wanted))


def pooled(sentences: Iterable[Statistics]) -> Statistics:
    """The counts of several sentences, added up."""
    return list(map(sum, zip(*sentences, strict=True))) or [0] * (2 + 2 * ORDER)


def precisions(counts: Statistics, smooth: bool = True) -> list[float]:
    r"""For each n, the fraction of the translation's $t_n$ n-grams that match.

    $$p_n = \frac{m_n}{t_n}$$

    One $m_n$ of 0 would make BLEU 0. With `smooth`, as in sacreBLEU, the first such order counts
    as half a match, the next as a quarter, and so on, provided that some word matches.

    Examples:
        >>> precisions([5, 5, 4, 5, 2, 4, 0, 3, 0, 2])
        [0.8, 0.5, 0.16666666666666666, 0.125]
    """
    matches, totals = counts[2::2], counts[3::2]
    result, instead_of_zero = [], float(smooth and any(matches))
    for matched, total in zip(matches, totals, strict=True):
        if not matched:
            instead_of_zero /= 2
        result.append((matched or instead_of_zero) / total if total else 0.0)
    return result


def brevity_penalty(length: int, reference: int) -> float:
    r"""The penalty for translations that are too short, which precision alone would reward.

    $$\mathrm{BP} = \min\left(1,\; e^{1 - r / c}\right)$$

    $c$ is the length of all the translations, and $r$ that of their references.

    Examples:
        >>> brevity_penalty(12, 10), round(brevity_penalty(5, 10), 3)
        (1.0, 0.368)
    """
    if length >= reference:
        return 1.0
    return math.exp(1 - reference / length) if length else 0.0


def bleu(counts: Statistics, smooth: bool = True) -> float:
    r"""The geometric mean of the four precisions, times the brevity penalty, from 0 to 100.

    $$\mathrm{BLEU} = 100 \cdot \mathrm{BP} \cdot
    \exp\left(\frac{1}{4} \sum_{n=1}^{4} \log p_n\right)$$

    Examples:
        >>> counts = statistics("a b c x d".split(), ["a b c d e".split()])
        >>> round(bleu(counts), 2), bleu(counts, smooth=False)
        (42.73, 0.0)
    """
    mean = sum(map(log, precisions(counts, smooth))) / ORDER
    return 100 * brevity_penalty(counts[0], counts[1]) * math.exp(mean)


def corpus_bleu(
    hypotheses: Iterable[Text], references: Iterable[References], smooth: bool = True
) -> float:
    """BLEU of the pooled counts, which is not the mean of the sentences' scores.

    `references[n]` is the reference of translation `n` as a string, or a list of its references.

    Examples:
        >>> corpus_bleu(["a b c d", "e f"], ["a b c d", ["e f", "e g h"]])
        100.0
    """
    if not (sentences := corpus_statistics(hypotheses, references)):
        raise InputError("hypotheses: expected at least one translation, found none")
    return bleu(pooled(sentences), smooth)
