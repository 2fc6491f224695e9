"""Model 1, except that a word goes straight across to the diagonal with a learnt probability."""

import sys
from dataclasses import dataclass
from typing import NamedTuple

from alignbook.alignment.schedules import MODEL1, SCHEDULES, Schedule, Stage
from alignbook.cli.main import main
from alignbook.corpus import Corpus
from alignbook.formats.lexicon import pack_lexicon, unpack_lexicon
from alignbook.formats.parameters import PACKINGS, Packing
from alignbook.models import lexicon as lex
from alignbook.models.protocol import AlignmentModel
from alignbook.probability import log, normalise


class Parameters(NamedTuple):
    lexicon: lex.Lexicon
    straight: float


def scores(x, y, theta):
    """For each word: p(word, position) at each position, and the part of it that went straight."""
    t = lex.with_unknown_words(lex.emissions(x, y, theta.lexicon))
    for j in range(len(x)):
        across = j * len(y) // len(x) + 1 if y else 0
        row = [(1 - theta.straight) / (len(y) + 1) * p for p in t[j]]
        row[across] += theta.straight * t[j][across]
        yield row, theta.straight * t[j][across]


@dataclass(frozen=True)
class Straight(AlignmentModel):
    corpus: Corpus
    first_guess: float = 0.5

    def start(self, before):
        return Parameters(before.lexicon, self.first_guess)

    def e_step(self, theta):
        pairs = [list(scores(x, y, theta)) for x, y in self.corpus]
        posteriors = [[normalise(row) for row, _ in pair] for pair in pairs]
        went_straight = [part / sum(row) for pair in pairs for row, part in pair]
        log_likelihood = sum(log(sum(row)) for pair in pairs for row, _ in pair)
        return (lex.expected_counts(self.corpus, posteriors), went_straight), log_likelihood

    def m_step(self, counts):
        words, went_straight = counts
        return Parameters(lex.estimate_lexicon(words), sum(went_straight) / len(went_straight))

    def posteriors(self, theta):
        for x, y in self.corpus:
            yield lex.by_link([normalise(row) for row, _ in scores(x, y, theta)])


SCHEDULES["straight"] = Schedule([MODEL1, Stage("straight", Straight, 3)])

PACKINGS[Straight] = Packing(
    pack=lambda theta: {"lexicon": pack_lexicon(theta.lexicon), "straight": theta.straight},
    unpack=lambda saved, model: Parameters(unpack_lexicon(saved["lexicon"]), saved["straight"]),
)

if __name__ == "__main__":
    sys.exit(main())
