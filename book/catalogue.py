"""What the package holds, read from the package: its definitions, formulas and citations."""

import ast
import inspect
import pkgutil
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import alignbook
from book.paths import DOCS

PACKAGE = Path(alignbook.__file__).parent
PAPERS = {"A": "Civera & Juan", "B": "Nabhan et al."}
EQUATIONS = {"A": range(1, 27), "B": range(1, 5)}
CITATION = re.compile(rf"({'|'.join(map(re.escape, PAPERS.values()))}), Eq\. (\d+)")
FORMULA = re.compile(r"\$\$(.+?)\$\$", re.DOTALL)
DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


@dataclass(frozen=True)
class Definition:
    """A function, class or method, named without the leading `alignbook.`."""

    name: str

    @property
    def target(self) -> type:
        """The live object."""
        found = pkgutil.resolve_name(f"alignbook.{self.name}")
        return getattr(found, "fget", None) or getattr(found, "func", found)  # type: ignore[no-any-return]

    @property
    def path(self) -> str:
        """Where a class or function is defined. For the front door, that is not its `name`."""
        return f"{self.target.__module__}.{self.target.__qualname__}".removeprefix("alignbook.")

    @property
    def docstring(self) -> str:
        """The docstring, without its indentation."""
        return inspect.getdoc(self.target) or ""

    @property
    def summary(self) -> str:
        """The docstring's first line, without its citation."""
        line = self.docstring.partition("\n")[0]
        return re.sub(rf" \({CITATION.pattern}[^)]*\)", "", line)

    @property
    def citations(self) -> list[tuple[str, int]]:
        """The equations that the docstring's first line cites, such as `("A", 14)`."""
        letters = {authors: letter for letter, authors in PAPERS.items()}
        found = CITATION.findall(self.docstring.partition("\n")[0])
        return [(letters[authors], int(number)) for authors, number in found]

    @property
    def formulas(self) -> list[str]:
        """The displayed formulas of the docstring, as LaTeX on one line each."""
        return [" ".join(latex.split()) for latex in FORMULA.findall(self.docstring)]

    @property
    def code(self) -> str:
        """The source, without docstrings, notes to the type checker, or the conversion of text."""
        text = textwrap.dedent(inspect.getsource(self.target)).removeprefix("@takes_text\n")
        lines = re.sub(r" +# (type: ignore|noqa).*", "", text).split("\n")
        nodes = [node for node in ast.walk(ast.parse(text)) if isinstance(node, DEFINITIONS)]
        documented = [node.body for node in nodes if ast.get_docstring(node) and node.body[1:]]
        for docstring, *_ in sorted(documented, key=lambda body: -body[0].lineno):
            end = docstring.end_lineno or 0
            del lines[docstring.lineno - 1 : end + (not lines[end])]
        return "\n".join(lines)

    @property
    def pages(self) -> list[str]:
        """The chapters that show this definition with `equation`."""
        return [page for page, name in _shown() if name == self.name]


def module_name(file: Path) -> str:
    """The dotted name of a file of the package, without the leading `alignbook.`."""
    return ".".join(file.relative_to(PACKAGE).with_suffix("").parts)


def _cited(prefix: str, body: list[ast.stmt]) -> Iterator[Definition]:
    for node in body:
        if isinstance(node, DEFINITIONS):
            if CITATION.search((ast.get_docstring(node) or "").partition("\n")[0]):
                yield Definition(f"{prefix}.{node.name}")
            yield from _cited(f"{prefix}.{node.name}", node.body)


@cache
def implementations() -> dict[tuple[str, int], list[Definition]]:
    """For each equation of the two papers, the definitions that cite it."""
    index: dict[tuple[str, int], list[Definition]] = {
        (paper, number): [] for paper, numbers in EQUATIONS.items() for number in numbers
    }
    for file in sorted(PACKAGE.rglob("*.py")):
        if CITATION.search(text := file.read_text("utf-8")):
            for definition in _cited(module_name(file), ast.parse(text).body):
                for citation in definition.citations:
                    index[citation].append(definition)
    return index


@cache
def _shown() -> list[tuple[str, str]]:
    return [
        (page.relative_to(DOCS).as_posix(), name)
        for page in sorted(DOCS.glob("chapters/*.md"))
        for name in re.findall(r'\bequation\(\s*"([\w.]+)"', page.read_text("utf-8"))
    ]
