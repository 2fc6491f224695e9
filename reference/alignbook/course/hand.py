"""Exercises for pencil and paper. Each student has other numbers, and answers in fractions."""

import math
import re
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from random import Random
from textwrap import fill
from typing import NamedTuple

from alignbook.course.exercise import TO_DO, Exercise, Mark, Runner, Work, run_here
from alignbook.course.prose import comment, paragraphs, plain
from alignbook.oracle.variation import Variation

MAX_DRAWS = 5000

LINE = re.compile(r"\s*q\s*(\d{1,3})\s*[=:]([^#]*)", re.IGNORECASE)
DECIMAL = r"(\d{0,30}\.?\d{1,30})"
NUMBER = re.compile(rf"{DECIMAL}(?:/{DECIMAL})?\.?", re.ASCII)
LATEX = re.compile(r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}")

HOW = "Answer in exact fractions, such as `q1 = 7/12`. They need not be in lowest terms."


class Problem(NamedTuple):
    """One student's numbers, and what is asked about them."""

    given: str
    questions: Sequence[str]
    answers: Callable[..., Sequence[float]]
    """Takes the `keywords` of a mistake, if any, and gives the answers that follow."""


@dataclass(frozen=True, eq=False, kw_only=True)
class ByHand(Exercise):
    """Work out a few numbers. Each has an equal share of the points."""

    pose: Callable[[Random], Problem]
    mistakes: Sequence[Variation] = ()
    traps: Sequence[str] = ()
    """The mistakes that the exercise is about. Every student's numbers expose all of them."""
    largest: int = 500
    """Problems are drawn until no answer has a larger denominator, and all of them differ."""

    kind = "by hand"
    points = 2
    suffix = ".txt"

    @lru_cache(maxsize=256)  # noqa: B019 (exercises last as long as the program)
    def problem(self, variant: str = "") -> tuple[Problem, list[Fraction]]:
        """This student's problem, and its exact answers."""
        random = self.random(variant)
        for _ in range(MAX_DRAWS):
            problem = self.pose(random)
            floats = problem.answers()
            exact = [Fraction(p).limit_denominator(self.largest) for p in floats]
            small = all(abs(p - q) < 1e-13 for p, q in zip(floats, exact, strict=True))
            if small and len(set(exact) - {0, 1}) == len(exact):
                exposed = {m.name for m, same in self.slips(problem, exact) if not all(same)}
                if exposed >= set(self.traps):
                    return problem, exact
        raise ValueError(f"{self.name}: no problem has distinct answers that are simple enough")

    def statement(self, variant: str = "") -> str:
        """The text, the student's numbers and the questions."""
        problem, _ = self.problem(variant)
        questions = (f"{n}. {question}" for n, question in enumerate(problem.questions, 1))
        return paragraphs(self.text, problem.given, "\n".join(questions), HOW)

    def stub(self, variant: str = "") -> str:
        """A line for each answer."""
        return "".join(f"q{n} = ?\n" for n, _ in enumerate(self.problem(variant)[1], 1))

    def key(self, variant: str = "") -> str:
        """The sheet with its right answers filled in."""
        problem, answers = self.problem(variant)
        lines = enumerate(zip(problem.questions, answers, strict=True), 1)
        return "".join(f"{comment(plain(asked))}\nq{n} = {right}\n" for n, (asked, right) in lines)

    def grade(self, work: Work, run: Runner = run_here) -> Mark:
        """Compare the written answers. The feedback names likely slips, but gives no answer."""
        problem, answers = self.problem(work.variant)
        written = read_answers(work.text)
        if not written:
            return TO_DO if LINE.search(work.text) else Mark(0, f"No answer was found. {HOW}")
        theirs = [written.get(n, "") for n, _ in enumerate(answers, 1)]
        values = list(map(_value, theirs))
        slips = self.slips(problem, values)
        remarks = [
            _remark(*each, [mistake for mistake, same in slips if same[n]])
            for n, each in enumerate(zip(theirs, values, answers, strict=True))
        ]
        share = remarks.count("right") / len(answers)
        lines = (fill(f"q{n}: {r}", 90, subsequent_indent="    ") for n, r in enumerate(remarks, 1))
        return Mark(share, "\n".join(lines) if share < 1 else "")

    def slips(
        self, problem: Problem, values: Sequence[Fraction | None]
    ) -> list[tuple[Variation, list[bool]]]:
        """Each mistake, with which of the values it would give. The likeliest comes first."""
        slips = []
        for mistake in self.mistakes:
            with suppress(KeyError):  # the mistake loses a number that is asked for
                pairs = zip(values, problem.answers(**mistake.keywords), strict=True)
                slips.append((mistake, [v is not None and math.isclose(v, w) for v, w in pairs]))
        return sorted(slips, key=lambda slip: -sum(slip[1]))


def read_answers(text: str) -> dict[int, str]:
    r"""The text after each `qN =`, ignoring other lines. Of two answers, the last counts.

    Examples:
        >>> read_answers("q1 = ?\nQ2: 1/3 + 1/4 = 7 / 12 = 0.58  # at last")
        {2: '7/12'}
    """
    lines = unicodedata.normalize("NFKC", text).replace("\u2044", "/").splitlines()
    found = ((int(match[1]), _result(match[2])) for match in map(LINE.match, lines) if match)
    return {n: answer for n, answer in found if answer}


def _result(working: str) -> str:
    """Of the terms in a chain of equations, the last that is a fraction, or else the last."""
    working = re.sub(r"\s*/\s*", "/", LATEX.sub(r"\1/\2", working))
    terms = [term.strip(" \t?$`,;") for term in re.split("[=≈]", working)]
    fractions = [term for term in terms if "/" in term and NUMBER.fullmatch(term)]
    return (fractions or terms)[-1]


def _value(text: str) -> Fraction | None:
    if (match := NUMBER.fullmatch(text)) and (below := Fraction(match[2] or 1)):
        return Fraction(match[1]) / below
    return None


def _remark(text: str, value: Fraction | None, right: Fraction, slips: Sequence[Variation]) -> str:
    if value is None:
        return f"{text[:40]!r} is not one fraction, such as 7/12" if text else "not answered"
    if value == right:
        return "right"
    if "." in text[:-1] and abs(value - right) < right / 100:
        return f"{text} is rounded; give the exact fraction"
    if not slips:
        return f"{text} is wrong."
    slip = re.sub(", as in .*", ".", slips[0].summary)  # programs are beside the point here
    return f"{text} is wrong. One slip that gives it: {slip}"
