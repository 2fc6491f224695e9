"""Mark the files in students' folders."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from alignbook.course.challenge import Challenge
from alignbook.course.coding import Debug
from alignbook.course.exercise import TO_DO, Exercise, Mark, Runner, Work
from alignbook.course.folder import plan_of
from alignbook.course.plan import PLAN, Plan
from alignbook.course.process import Processes, can_limit, patience
from alignbook.course.results import Result
from alignbook.course.submission import Stop
from alignbook.course.syllabus import chosen
from alignbook.errors import InputError
from alignbook.formats.text import File
from alignbook.work import Report, silent

MAX_BYTES = 1_000_000


class Job(NamedTuple):
    """One file to mark."""

    folder: Path
    plan: Plan
    exercise: Exercise
    even_if_untouched: bool = False


def grade(
    folder: File,
    plan: Plan | None = None,
    *,
    only: Sequence[str] = (),
    jobs: int = 1,
    report: Report = silent,
) -> list[Result]:
    """Mark a folder, by its own plan unless another is given. `only` names exercises or sets."""
    folder, plan = Path(folder), plan or plan_of(folder)
    if not any((folder / exercise.file).exists() for exercise in plan.points):
        raise InputError(f"{folder}: has no exercises; write them with `alignbook course start`")
    if plan.seed and not plan.student:
        raise InputError(f"{folder}: the plan has a seed, but no {PLAN} here names the student")
    some = chosen(only, plan.points) if only else list(plan.points)
    work = [Job(folder, plan, e, len(some) == 1 and isinstance(e, Debug)) for e in some]
    return list(grade_all(work, jobs, report))


def grade_all(work: Sequence[Job], jobs: int = 1, report: Report = silent) -> Iterator[Result]:
    """The result of each job, in order, with up to `jobs` students' processes at a time."""
    if not can_limit():
        wait = patience(work[0].plan.limits)
        report(f"this system cannot limit memory or processor time; code is ended after {wait:g} s")
    run = Processes(work[0].plan.extra)

    def result(job: Job) -> Result:
        try:
            mark = _mark(job, run, report)
        except Stop as stop:
            mark = Mark(0, str(stop))
        return Result(job.exercise, mark, job.plan.points[job.exercise])

    pool = ThreadPoolExecutor(jobs)
    try:
        yield from pool.map(result, work)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        run.end_all()


def _mark(job: Job, run: Runner, report: Report) -> Mark:
    """An untouched file is not run, unless it is a broken program that is asked for alone."""
    folder, plan, exercise, even_if_untouched = job
    file = (folder / exercise.file).absolute()
    if not file.is_file():
        return Mark(0, f"There is no file {file.name}.", started=False)
    text = _text(file)
    if text.rstrip() == exercise.sheet(plan.variant).rstrip() and not even_if_untouched:
        return TO_DO
    if isinstance(exercise, Challenge):
        report(f"running {file.parent.name}/{file.name} against the baselines")
    return exercise.grade(Work(text, file, plan.variant, plan.data, plan.limits), run)


def _text(file: Path) -> str:
    try:
        if file.stat().st_size > MAX_BYTES:
            raise Stop(f"{file.name} is larger than {MAX_BYTES:,} bytes.")
        return file.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise Stop(f"{file.name} is not UTF-8 text; save it as UTF-8.") from None
    except OSError as error:
        raise Stop(f"{file.name} cannot be read: {error.strerror}.") from None
