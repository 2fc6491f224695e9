"""A whole class's marks as CSV, and one submission's as Gradescope wants them.

Only the instructor's plan counts here. A student's `course.toml` can name a variant, and no more.
"""

import csv
import io
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from alignbook.course.grading import Job, Result, grade_all, total
from alignbook.course.plan import PLAN, Plan, read_settings
from alignbook.errors import InputError
from alignbook.formats.text import File
from alignbook.oracle.verdict import printable
from alignbook.work import Report, silent

MAX_DEPTH = 3


class Script(NamedTuple):
    """What one student handed in, and the plan with their variant."""

    student: str
    folder: Path
    plan: Plan
    notes: list[str]

    def jobs(self) -> list[Job]:
        """One for each exercise."""
        return [Job(self.folder, self.plan, exercise) for exercise in self.plan.points]


def script(folder: Path, plan: Plan, student: str, as_started: bool = False) -> Script:
    """Find a student's files, which an archive may have put in a subfolder, and their variant.

    Under a plan with a seed, the variant is that of `student`, so copied answers are wrong.
    Otherwise, or with `as_started`, it is the one that the folder was started with.
    """
    homes = _homes(folder, plan)
    home, notes = next(iter(homes), folder), [] if homes else ["no exercise files were found"]
    if homes[1:]:
        notes.append(f"several folders have exercises; {home.relative_to(folder)} was marked")
    seed, claimed = started_with(home)
    name = student if plan.seed and not (as_started and claimed) else claimed
    theirs = replace(plan, student=name)
    if seed not in (plan.seed, None):
        notes.append("started with another seed than the plan's")
    if claimed and replace(plan, student=claimed).variant != theirs.variant:
        notes.append(f"started as {claimed!r} but marked as {name!r}")
    if plan.seed and not name:
        notes.append(f"no {PLAN} names the student, so the numbers may not be theirs")
    return Script(student, home, theirs, notes)


def started_with(folder: Path) -> tuple[str | None, str]:
    """The seed and the student in a folder's own plan, if that can be read."""
    if (folder / PLAN).is_file():
        with suppress(InputError, OSError):
            settings = read_settings(folder / PLAN)
            return str(settings.get("seed", "")), str(settings.get("student", ""))
    return None, ""


def _homes(folder: Path, plan: Plan) -> list[Path]:
    """The folders that hold exercises, the shallowest first."""
    names = {exercise.file for exercise in plan.points}
    patterns = ("*/" * depth + "ex*" for depth in range(MAX_DEPTH + 1))
    files = (file for pattern in patterns for file in sorted(folder.glob(pattern)))
    found = dict.fromkeys(file.parent for file in files if file.name in names)
    return [home for home in found if not any(map(_hidden, home.relative_to(folder).parts))]


def _hidden(name: str) -> bool:
    return name.startswith((".", "__"))


def grade_class(
    folder: File, plan: Plan, *, as_started: bool = False, jobs: int = 1, report: Report = silent
) -> list[tuple[Script, list[Result]]]:
    """Mark each subfolder as the work of the student whose name it has."""
    entries = sorted(path for path in Path(folder).iterdir() if not _hidden(path.name))
    if any(Path(folder, exercise.file).exists() for exercise in plan.points):
        raise InputError(f"{folder}: is one student's work; name the folder that holds them all")
    scripts = [script(path, plan, path.name, as_started) for path in entries if path.is_dir()]
    if not scripts:
        raise InputError(f"{folder}: has no subfolders; each student needs one")
    for path in entries:
        if not path.is_dir():
            report(f"{path}: is not a folder, and is not marked")
    uses = Counter(each.plan.variant for each in scripts)
    results = grade_all([job for each in scripts for job in each.jobs()], jobs, report)
    marked = []
    for n, each in enumerate(scripts, 1):
        if each.plan.student and uses[each.plan.variant] > 1:
            each.notes.append(f"shares the variant of {each.plan.student!r} with another student")
        marked.append((each, list(islice(results, len(plan.points)))))
        points = "{:g} of {:g}".format(*total(marked[-1][1]))
        report("; ".join([f"{n}/{len(scripts)} {each.student!r}: {points}", *each.notes]))
    return marked


def csv_lines(marked: Sequence[tuple[Script, Sequence[Result]]]) -> Iterator[str]:
    """A row for each student. Text is quoted, and numbers are not."""
    names = [f"{result.exercise.number} {result.exercise.name}" for result in marked[0][1]]
    rows: list[list[Any]] = [["student", *names, "total", "out of", "notes"]]
    for each, results in marked:
        points = [result.points for result in results]
        rows.append(
            [as_text(each.student), *points, *total(results), printable("; ".join(each.notes))]
        )
    for row in rows:
        csv.writer(line := io.StringIO(), quoting=csv.QUOTE_NONNUMERIC).writerow(row)
        yield line.getvalue().removesuffix("\r\n").encode(errors="backslashreplace").decode()


def as_text(name: str) -> str:
    """A name that a spreadsheet cannot take for a formula, nor a terminal for a command.

    Examples:
        >>> as_text("=1+1"), as_text("O'Neil")
        ("'=1+1", "O'Neil")
    """
    name = printable(name)
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name


def submitter(metadata: File) -> str:
    """The e-mail address of the first student in Gradescope's `submission_metadata.json`."""
    try:
        return str(json.loads(Path(metadata).read_bytes())["users"][0]["email"])
    except (ValueError, LookupError, TypeError):
        raise InputError(f"{metadata}: is not JSON with a users[0].email") from None


def gradescope(
    folder: File, plan: Plan, student: str = "", *, jobs: int = 1, report: Report = silent
) -> dict[str, Any]:
    """The content of `results.json`. If no student is named, the folder says who it is."""
    if not Path(folder).is_dir():
        raise InputError(f"{folder}: is not a folder")
    theirs = script(Path(folder), plan, student, as_started=not student)
    results = list(grade_all(theirs.jobs(), jobs, report))
    tests = [
        {
            "number": result.exercise.number,
            "name": result.exercise.title,
            "score": result.points,
            "max_score": result.out_of,
            "status": "passed" if result.mark.share == 1 else "failed",
            "output": result.feedback or result.mark.status,
            "output_format": "text",
            "visibility": "visible",
        }
        for result in results
    ]
    notes = "\n".join(theirs.notes)
    return {"score": total(results)[0], "output": notes, "output_format": "text", "tests": tests}
