"""What the twins of all alignment models have in common."""

from typing import Any

from alignbook.models.em import Counts, Parameters
from alignbook.models.lexicon import Lexicon
from alignbook.models.protocol import AlignmentModel, Trained


class Twin(AlignmentModel[Parameters, Counts]):
    """A faster form of a `plain` model, to which it leaves the steps that are quick already."""

    def __init__(self, plain: AlignmentModel[Parameters, Any], jobs: int = 1) -> None:
        self.plain, self.corpus, self.jobs = plain, plain.corpus, jobs

    def start(self, before: Trained | None = None, /) -> Parameters:
        """The plain model's start."""
        return self.plain.start(before)

    def m_step(self, counts: Counts, /) -> Parameters:
        """The plain model's M step."""
        return self.plain.m_step(counts)

    def lexicon(self, theta: Parameters, /) -> Lexicon:
        """The plain model's lexicon."""
        return self.plain.lexicon(theta)
