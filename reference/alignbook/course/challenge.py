"""Open challenges: any method is allowed, and the marks come from beating baselines.

The baselines are measured on whichever corpus is used, so a student can bring a real one.
"""

import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import gt, lt
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

from alignbook.course import excerpt
from alignbook.course.exercise import TO_DO, Exercise, Mark, Runner, Work, run_here
from alignbook.course.prose import paragraphs
from alignbook.course.submission import Stop, Submission
from alignbook.formats.output import write_lines
from alignbook.oracle.shapes import Failure, Reader, as_json

TOY_TIME = 4
"""On its toy corpus, a challenge has this many times as long as another exercise."""


class Trial(NamedTuple):
    """One corpus of a challenge: the student's input, and how an answer is scored."""

    arguments: Sequence[Any]
    """For the student's function. They leave out the right answers."""
    score: Callable[[Any], float]
    """Raises `Stop` if the answer does not fit the corpus."""
    baselines: Sequence[Callable[[], Any]]
    """Each gives an answer."""


class Contest(NamedTuple):
    """The rules of a challenge: its files, its score and its baselines."""

    measure: str
    lower_is_better: bool
    baselines: Sequence[str]
    toy: Callable[[], dict[str, list[str]]]
    """The lines of each file of the toy corpus. A real one has files of the same names."""
    load: Callable[[Path], Trial]
    read: Reader


class Field(NamedTuple):
    """A trial, with the scores that the baselines get in it."""

    trial: Trial
    scores: Mapping[str, float]
    is_toy: bool


@dataclass(frozen=True, eq=False, kw_only=True)
class Challenge(Exercise):
    """Each baseline that is beaten earns an equal share of the points."""

    contest: Contest
    solution: Callable[..., Any]
    """One way to beat them all on the toy corpus."""
    _measured: dict[Any, Field] = field(default_factory=dict, init=False, repr=False)
    _lock: Lock = field(default_factory=Lock, init=False, repr=False)

    kind = "challenge"
    points = 6

    def statement(self, variant: str = "") -> str:
        """The text, the baselines and where the corpus goes."""
        contest = self.contest
        better = "lower" if contest.lower_is_better else "higher"
        return paragraphs(
            self.text,
            f"The measure is {contest.measure}, and {better} is better. "
            "Each baseline that you beat earns an equal share of the points:",
            "\n".join(f"{n}. {name}" for n, name in enumerate(contest.baselines, 1)),
            f"The corpus is in `data/{self.name}`. It starts as a toy one: put "
            "[a real corpus](challenges.md) there under the same file names, and the baselines "
            "are measured again. Its `.x` and `.y` files have a sentence on each line. Your "
            "function must use only its arguments, and may import your own earlier files. The "
            "grader shows the start of what it prints.",
        )

    def stub(self, variant: str = "") -> str:
        """A typed function that raises `NotImplementedError`."""
        return excerpt.unimplemented(self.solution)

    def key(self, variant: str = "") -> str:
        """The model solution, as a file that stands alone."""
        return excerpt.standalone(self.solution)

    def data_files(self) -> dict[str, list[str]]:
        """The files of the toy corpus."""
        return self.contest.toy()

    def measured(self, data: Path | None = None) -> Field:
        """The baselines on the corpus in `data/NAME`, or on the toy. Each corpus is run once."""
        with self._lock, tempfile.TemporaryDirectory() as scratch:
            toy = self.data_files()
            for name, lines in toy.items():
                write_lines(Path(scratch, name), lines)
            folder = data / self.name if data and (data / self.name).is_dir() else Path(scratch)
            theirs, ours = (tuple(Path(f, n).read_bytes() for n in toy) for f in (folder, scratch))
            if theirs not in self._measured:
                trial = self.contest.load(folder)
                scores = (trial.score(baseline()) for baseline in trial.baselines)
                named = dict(zip(self.contest.baselines, scores, strict=True))
                self._measured[theirs] = Field(trial, named, theirs == ours)
            return self._measured[theirs]

    def grade(self, work: Work, run: Runner = run_here) -> Mark:
        """Run the student's function, and give its score beside the baselines' as feedback."""
        trial, baselines, is_toy = self.measured(work.data)
        seconds = work.limits.seconds * TOY_TIME if is_toy else work.limits.corpus_seconds
        work = work._replace(limits=work.limits._replace(seconds=seconds))
        if (outcome := run(self, work, trial.arguments)) is None:
            return TO_DO
        answer, echo = outcome
        score = trial.score(self.contest.read(answer))
        better = lt if self.contest.lower_is_better else gt
        beaten = [better(round(score, 2), round(theirs, 2)) for theirs in baselines.values()]
        where = ", on the toy corpus" if is_toy else ""
        lines = [f"{score:6.2f}  your {self.contest.measure}{where}"]
        for (name, theirs), won in zip(baselines.items(), beaten, strict=True):
            lines.append(f"{theirs:6.2f}  {'beaten' if won else 'not beaten'}: {name}")
        return Mark(sum(beaten) / len(beaten), "\n".join(lines) + echo)

    def examine(self, submission: Submission, *arguments: Any) -> Any:
        """The function's answer and what it printed, or `None` if it is still the stub."""
        function = submission.function(self.solution, self.contest.read)
        try:
            return as_json(function(*arguments)), submission.echo()
        except NotImplementedError:
            return None
        except Failure as failure:
            raise Stop(f"No usable answer: {failure.what}{submission.echo()}") from None
        except (Exception, SystemExit) as error:
            raise Stop(submission.described(error) + submission.echo()) from None
