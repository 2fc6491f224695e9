"""A student's marks as points, as text and as JSON."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from alignbook.course.exercise import TO_DO, Exercise, Mark
from alignbook.oracle.verdict import printable


class Result(NamedTuple):
    """One student's mark for one exercise."""

    exercise: Exercise
    mark: Mark
    out_of: float

    @property
    def points(self) -> float:
        """The points earned, to two decimals."""
        return _rounded(self.mark.share * self.out_of)

    @property
    def feedback(self) -> str:
        """The mark's feedback, with anything that a terminal would obey spelt out."""
        return printable(self.mark.feedback)


def _rounded(points: float) -> float:
    return round(points) if points == round(points) else round(points, 2)


def total(results: Sequence[Result]) -> tuple[float, float]:
    """The points earned, and the points on offer."""
    return _rounded(sum(r.points for r in results)), _rounded(sum(r.out_of for r in results))


def finished(results: Sequence[Result]) -> bool:
    """Whether everything that carries points is right. If nothing does, all must be right."""
    required = [result for result in results if result.out_of] or results
    return all(result.mark.share == 1 for result in required)


def summary(results: Sequence[Result]) -> Iterator[str]:
    """A line for each exercise that is begun, with its feedback under it, and the total."""
    if waiting := [result.exercise.number for result in results if result.mark == TO_DO]:
        yield textwrap.fill(f"to do  {' '.join(waiting)}", 96, subsequent_indent=" " * 7)
    for result in results:
        exercise, mark, out_of = result
        if mark == TO_DO:
            continue
        points = f"{result.points:g}/{out_of:g}"
        yield f"{mark.status:<7}{points:>7}  {exercise.file:<28}{exercise.title}"
        if mark.feedback:
            yield f"\n{textwrap.indent(result.feedback, '    ')}\n"
    right = sum(result.mark.share == 1 for result in results)
    yield "{:g} of {:g} points; ".format(*total(results)) + f"{right} of {len(results)} right."
    if stuck := [r.exercise.number for r in results if r.mark.started and r.mark.share < 1]:
        yield f"For a hint: alignbook course hint {stuck[0]}"


def as_json(results: Sequence[Result]) -> dict[str, Any]:
    """The results as plain data."""
    exercises = [
        {
            "number": result.exercise.number,
            "name": result.exercise.name,
            "status": result.mark.status,
            "points": result.points,
            "out_of": result.out_of,
            "feedback": result.feedback,
        }
        for result in results
    ]
    points, out_of = total(results)
    done = finished(results)
    return {"points": points, "out_of": out_of, "finished": done, "exercises": exercises}
