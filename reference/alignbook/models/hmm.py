"""The HMM alignment model (Vogel, Ney & Tillmann, 1996): neighbours come from neighbours.

This module trains it. The model of jumps is in `jumps`, the work on one pair in `trellis`, and
the lexicon and its M step are Model 1's.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from alignbook.corpus import NULL, Alignment, Corpus, LinkPosteriors, Sentence
from alignbook.inputs import Pairs, as_corpus
from alignbook.models.em import Engine, Iteration, em, reference
from alignbook.models.jumps import (
    JumpCounts,
    Jumps,
    Transitions,
    bucket,
    estimate_jumps,
    transitions,
    uniform_jumps,
)
from alignbook.models.lexicon import (
    Emissions,
    Lexicon,
    LexiconCounts,
    by_link,
    emissions,
    estimate_lexicon,
    expected_counts,
    uniform_lexicon,
    with_unknown_words,
)
from alignbook.models.protocol import AlignmentModel, Trained
from alignbook.models.trellis import forward, link_posteriors, move_posteriors, viterbi
from alignbook.probability import log

Counts: TypeAlias = tuple[LexiconCounts, JumpCounts, Jumps]
"""The counts of words and of jumps, and the weights from which the M step starts."""


class Parameters(NamedTuple):
    """What the HMM learns."""

    lexicon: Lexicon
    jumps: Jumps


def with_uniform_jumps(lexicon: Lexicon) -> Parameters:
    """Where EM starts. If the lexicon has no row for NULL, no word may go there."""
    return Parameters(lexicon, uniform_jumps() if NULL in lexicon else uniform_jumps(null=0))


def trellis(x: Sentence, y: Sentence, theta: Parameters) -> tuple[Emissions, Transitions]:
    """The two tables that the functions of `trellis` work on."""
    return emissions(x, y, theta.lexicon), transitions(len(y), theta.jumps)


def log_translation_probability(x: Sentence, y: Sentence, theta: Parameters) -> float:
    r"""The logarithm of the sum over all alignments, from the forward pass's scales.

    $$\log p(x \mid y) = \sum_{j=1}^{|x|} \log s_j$$

    Examples:
        >>> theta = Parameters({"house": {"casa": 1.0}}, uniform_jumps(null=0))
        >>> log_translation_probability(["casa"], ["house"], theta)
        0.0
    """
    _, scales = forward(*trellis(x, y, theta))
    return sum(map(log, scales))


def jump_counts(corpus: Corpus, theta: Parameters) -> JumpCounts:
    r"""The expected jumps, by bucket and by where they started.

    $$c_b = \sum_n \sum_j \sum_{k \ge 0, \, i \ge 1: \; b(i - k) = b} \xi_{nj}(k, i), \qquad
    c(k, l) = \sum_{n: |y_n| = l} \sum_j \sum_{i > 0} \xi_{nj}(k, i)$$

    Examples:
        >>> theta = Parameters({"house": {"casa": 1.0}}, uniform_jumps(null=0))
        >>> jump_counts([(["casa"], ["the", "house"])], theta).taken[2]
        1.0
    """
    counts = JumpCounts(defaultdict(int), defaultdict(int))
    for x, y in corpus:
        for xi in move_posteriors(*trellis(x, y, theta)):
            for k in range(len(y) + 1):
                for i in range(1, len(y) + 1):
                    counts.taken[bucket(i - k, theta.jumps.reach)] += xi[k][i]
                    counts.started[k, len(y)] += xi[k][i]
    return counts


@dataclass(frozen=True)
class Hmm(AlignmentModel[Parameters, Counts]):
    """The HMM on one corpus."""

    corpus: Corpus

    def start(self, before: Trained | None = None) -> Parameters:
        """Uniform jumps, and the lexicon of the stage before."""
        return with_uniform_jumps(before.lexicon if before else uniform_lexicon(self.corpus))

    def e_step(self, theta: Parameters) -> tuple[Counts, float]:
        """Count words and jumps by forward-backward."""
        posteriors = (link_posteriors(*trellis(x, y, theta)) for x, y in self.corpus)
        words = expected_counts(self.corpus, posteriors)
        log_likelihood = sum(log_translation_probability(x, y, theta) for x, y in self.corpus)
        return (words, jump_counts(self.corpus, theta), theta.jumps), log_likelihood

    def m_step(self, counts: Counts) -> Parameters:
        """A new lexicon (Eq. 16) and new weights for the jumps."""
        words, jumps, before = counts
        return Parameters(estimate_lexicon(words), estimate_jumps(jumps, before))

    def posteriors(self, theta: Parameters) -> Iterator[LinkPosteriors]:
        """The probability of each link of each pair."""
        trellises = (trellis(x, y, theta) for x, y in self.corpus)
        return (by_link(link_posteriors(with_unknown_words(t), moves)) for t, moves in trellises)

    def best_alignments(self, theta: Parameters) -> list[Alignment]:
        """The Viterbi alignment of each pair."""
        trellises = (trellis(x, y, theta) for x, y in self.corpus)
        return [viterbi(with_unknown_words(t), moves) for t, moves in trellises]


def train(
    corpus: Pairs, lexicon: Lexicon, iterations: int = 5, *, engine: Engine = reference
) -> Iterator[Iteration[Parameters]]:
    """EM from uniform jumps and a `lexicon`, usually the one that Model 1 learnt."""
    return em(engine(Hmm(as_corpus(corpus))), with_uniform_jumps(lexicon), iterations)
