"""Paper A's two tables and its figure, with a confusion matrix, from an experiment's `Results`."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, TypeAlias

from alignbook.experiments.classification import Results
from alignbook.experiments.statistics import estimate, paired_test
from alignbook.figures.charts import line_chart
from alignbook.figures.heat import heat_map
from alignbook.figures.svg import Figure
from alignbook.formats.output import write_lines
from alignbook.formats.text import File

Point: TypeAlias = dict[str, Any]

Rows: TypeAlias = list[list[str]]
"""A table, with its header first."""


def with_interval(errors: Sequence[float]) -> str:
    """A mean and the half-width of its 95% interval.

    Examples:
        >>> with_interval([2.4, 2.5, 2.6]), with_interval([2.4])
        ('2.50 ± 0.25', '2.40')
    """
    mean, margin, _ = estimate(errors)
    return f"{mean:.2f}" + ("" if margin is None else f" ± {margin:.2f}")


def by_model(results: Results) -> dict[str, list[Point]]:
    """The points of each model."""
    points: dict[str, list[Point]] = {}
    for point in results["points"]:
        points.setdefault(point["model"], []).append(point)
    return points


def best(points: Sequence[Point]) -> Point:
    """The point with the least error, on the splits that all of them have run on."""
    shared = min(len(point["errors"]) for point in points)
    return min(points, key=lambda point: fmean(point["errors"][:shared]))


def finalists(results: Results) -> list[Point]:
    """The best point of each model."""
    return [best(points) for points in by_model(results).values()]


def corpus_table(results: Results) -> Rows:
    """The paper's Table 1: the size of each side."""
    x, y = results["corpus"]["x"], results["corpus"]["y"]
    return [["", "x", "y"], *([k, f"{round(x[k], 1):,}", f"{round(y[k], 1):,}"] for k in x)]


def curve_table(results: Results) -> Rows:
    """The numbers of the paper's Figure 1, each with its count of splits."""
    errors = {(p["components"], p["model"]): p["errors"] for p in results["points"]}
    cells = {key: f"{with_interval(values)} ({len(values)})" for key, values in errors.items()}
    models, sizes = list(by_model(results)), dict.fromkeys(t for t, _ in cells)
    return [["T", *models], *([str(t), *(cells.get((t, m), "") for m in models)] for t in sizes)]


def comparison_table(results: Results, points: Sequence[Point] = ()) -> Rows:
    """The paper's Table 2: each model at its best T, tested against the best of them.

    As in the paper, T is chosen by the test error, which flatters every model a little. To
    compare others than the best, pass their `points`.
    """
    points = points or finalists(results)
    winner, share = best(points), results["settings"]["test_share"]
    rows = [["model", "T", "splits", "error", f"against {winner['model']}", "p"]]
    for point in points:
        ours, theirs = zip(*zip(point["errors"], winner["errors"], strict=False), strict=True)
        p = paired_test(ours, theirs, overlap=share / (1 - share))
        test = [f"{fmean(ours) - fmean(theirs):+.2f}", _p_value(p)]
        row = [point["model"], str(point["components"]), str(len(point["errors"]))]
        rows.append(
            [*row, with_interval(point["errors"]), *(["", ""] if point is winner else test)]
        )
    return rows


def _p_value(p: float | None) -> str:
    return "" if p is None else "< 0.001" if p < 0.001 else f"{p:.3f}"


def error_curves(results: Results, title: str = "") -> Figure | None:
    """The paper's Figure 1, for up to six models that have a fixed number of components."""
    curves: dict[str, list[Any]] = {}
    for point in results["points"]:
        if isinstance(point["components"], int):
            mean, margin, _ = estimate(point["errors"])
            curves.setdefault(point["model"], []).append((point["components"], mean, margin or 0))
    shown = {model: sorted(curve) for model, curve in list(curves.items())[:6]}
    if not shown:
        return None
    return line_chart(shown, x_label="components", y_label="error, %", log_x=True, title=title)


def confusion_map(results: Results, point: Point) -> Figure:
    """For each true class, the fraction of its test pairs that went to each class."""
    fractions = [[count / (sum(row) or 1) for count in row] for row in point["confusion"]]
    names = list(map(str, results["classes"]))
    return heat_map(fractions, names, names, row_label="true", column_label="predicted", digits=3)


def report_lines(results: Results) -> Iterator[str]:
    """Everything as plain text."""
    winner = best(finalists(results))
    names = list(map(str, results["classes"]))
    counts = [[name, *map(str, row)] for name, row in zip(names, winner["confusion"], strict=True)]
    for title, rows in {
        "Table 1. The corpus": corpus_table(results),
        "Figure 1. Error in %, with its 95% interval (and the splits)": curve_table(results),
        "Table 2. Each model at its best T; corrected paired t-test": comparison_table(results),
        f"Confusion of {winner['model']}, T = {winner['components']}, over all splits; "
        "rows are the true classes": [["", *names], *counts],
    }.items():
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        yield title
        for first, *rest in rows:
            yield "  ".join(
                ["", first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]
            ).rstrip()
        yield ""
    yield f"Settings: {json.dumps(results['settings'])}"


def save_report(folder: File, results: Results) -> None:
    """Write `results.json`, `report.txt`, `errors.svg` and `confusion.svg`."""
    write_lines(Path(folder, "results.json"), [json.dumps(results, ensure_ascii=False)])
    write_lines(Path(folder, "report.txt"), report_lines(results))
    winner = best(finalists(results))
    confusion_map(results, winner).save(Path(folder, "confusion.svg"))
    if curves := error_curves(results):
        curves.save(Path(folder, "errors.svg"))
    else:
        Path(folder, "errors.svg").unlink(missing_ok=True)
