"""Model 2 and the HMM."""

from collections import defaultdict
from collections.abc import Sequence

from alignbook.corpus import Corpus, Given, Link, Sentence, Word, with_null
from alignbook.models.diagonal import closeness, preference
from alignbook.models.lexicon import (
    Emissions,
    Lexicon,
    Posteriors,
    emissions,
    estimate_lexicon,
    expected_counts,
    uniform_lexicon,
)
from alignbook.models.trellis import forward, link_posteriors
from alignbook.probability import log, normalise


def diagonal(x: Sentence, y: Sentence, tension: float, p0: float) -> list[list[float]]:
    """A row for each word of x: the chance that it chooses each position of y, NULL first."""
    rows = (preference(closeness(j, len(y), len(x)), tension) for j in range(1, len(x) + 1))
    return [[p0, *[(1 - p0) * q for q in row]] for row in rows]


def weighted_votes(priors: Sequence[Sequence[float]], t: Emissions) -> Posteriors:
    """The posteriors of one pair, from each word's priors over positions and its emissions."""
    return [
        normalise([a * p for a, p in zip(*rows, strict=True)])
        for rows in zip(priors, t, strict=True)
    ]


def train_model2(corpus: Corpus, iterations: int, model1_iterations: int) -> Lexicon:
    """The lexicon after `model1_iterations` of Model 1, and then `iterations` of Model 2."""
    lexicon = uniform_lexicon(corpus)
    dice: dict[tuple[int, int], Posteriors] = {}  # dice[m, l][j][i] = a(i | j, l, m)
    for k in range(model1_iterations + iterations):
        votes, by_lengths = [], defaultdict(list)
        for x, y in corpus:
            fair = [[1] * (len(y) + 1)] * len(x)
            votes.append(weighted_votes(dice.get((len(x), len(y)), fair), emissions(x, y, lexicon)))
            by_lengths[len(x), len(y)].append(votes[-1])
        lexicon = estimate_lexicon(expected_counts(corpus, votes))
        for lengths, tables in by_lengths.items() if k >= model1_iterations else ():
            rows = zip(*tables, strict=True)
            dice[lengths] = [normalise(list(map(sum, zip(*row, strict=True)))) for row in rows]
    return lexicon


def forward_backward(
    emissions: Sequence[Sequence[float]], transitions: Sequence[Sequence[float]]
) -> tuple[float, Posteriors]:
    """The natural logarithm of p(x | y), and the posterior of every link."""
    _, scales = forward(emissions, transitions)
    return sum(map(log, scales)), link_posteriors(emissions, transitions)


def viterbi(
    emissions: Sequence[Sequence[float]], transitions: Sequence[Sequence[float]]
) -> list[int]:
    """The most probable alignment: a position for each word of x, with 0 for NULL."""
    best: dict[int, tuple[float, list[int]]] = {0: (1.0, [])}  # by anchor: probability and path
    for row in emissions:
        extended: dict[int, tuple[float, list[int]]] = {}
        for k, (p, path) in best.items():
            for i, emission in enumerate(row):
                anchor = i or k
                score = p * transitions[k][i] * emission
                if anchor not in extended or score > extended[anchor][0]:
                    extended[anchor] = score, [*path, i]
        best = extended
    return max(best.values())[1]


def align(corpus: Corpus, wanted: int) -> list[set[Link]]:
    """The links of the first `wanted` pairs. All the pairs may be learnt from."""
    # Both directions of the diagonal model, on word beginnings, counting what they agree on.
    corpus = [([u[:4] for u in x], [v[:4] for v in y]) for x, y in corpus]
    tables: list[dict[tuple[Word, Given], float]] = [{}, {}]
    for _ in range(5):
        counts: list[dict[tuple[Word, Given], float]] = [defaultdict(float), defaultdict(float)]
        links = []
        for x, y in corpus:
            a, b = directed_votes(x, y, tables[0]), directed_votes(y, x, tables[1])
            agreed = {
                (j, i): a[j][i + 1] * b[i][j + 1] for j in range(len(x)) for i in range(len(y))
            }
            for (j, i), q in agreed.items():
                counts[0][x[j], y[i]] += q
                counts[1][y[i], x[j]] += q
            for side, words, rows in (0, x, a), (1, y, b):
                for u, row in zip(words, rows, strict=True):
                    counts[side][u, None] += row[0]
            links.append({link for link, q in agreed.items() if q > 0.1})
        tables = list(map(smoothed, counts))
    return links[:wanted]


def directed_votes(x: Sentence, y: Sentence, p: dict[tuple[Word, Given], float]) -> Posteriors:
    """The E step in one direction. An empty table is uniform."""
    t = [[p.get((u, v), 1.0) for v in with_null(y)] for u in x]
    return weighted_votes(diagonal(x, y, tension=3, p0=0.1), t)


def smoothed(counts: dict[tuple[Word, Given], float]) -> dict[tuple[Word, Given], float]:
    """The M step, with a little added to each total so that rare words get lower probabilities."""
    totals: dict[Given, float] = defaultdict(lambda: 1.0)
    for (_, v), count in counts.items():
        totals[v] += count
    return {(u, v): (count + 1e-4) / totals[v] for (u, v), count in counts.items()}
