"""Grading on the site, where the page itself ends Python if it runs for too long."""

from alignbook.course.exercise import Mark, Work
from alignbook.course.submission import Stop, Submission
from alignbook.course.syllabus import exercises


def grade(name: str, text: str) -> dict[str, str]:
    """The status and the feedback for what is in an exercise's editor.

    Examples:
        >>> grade("e-step", "import alignbook")["status"]
        'wrong'
    """
    try:
        mark = exercises()[name].grade(Work(text))
    except Stop as stop:
        mark = Mark(0, str(stop))
    return {"status": mark.status, "feedback": mark.feedback}


def run(name: str, text: str) -> dict[str, str]:
    """What the editor's text prints when it is run as a program.

    Examples:
        >>> run("e-step", "print(__name__)")
        {'status': 'output', 'feedback': '__main__'}
    """
    submission, error = Submission(text, exercises()[name].file), ""
    try:
        submission.run("__main__")
    except Stop as stop:
        error = str(stop)
    return {"status": "output", "feedback": (submission.printed + error).rstrip()}


def ready() -> None:
    """Does nothing. The page calls it first, so that importing is not on the student's clock."""
