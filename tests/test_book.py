"""The book's sources and helpers. What needs the built site is in tests/site."""

import ast
import doctest
import re
from fractions import Fraction

import pytest
from book import elements, equation, exercises_for, shell, table
from book.catalogue import EQUATIONS, PACKAGE, Definition, implementations
from book.paths import DOCS

from alignbook.course.syllabus import exercises


@pytest.mark.parametrize(("paper", "number"), [(p, n) for p in EQUATIONS for n in EQUATIONS[p]])
def test_each_equation_has_a_function_a_formula_a_doctest_and_a_chapter(paper, number):
    definitions = implementations()[paper, number]
    assert definitions, "no docstring cites it"
    for definition in definitions:
        assert definition.formulas, f"{definition.name} has no formula"
        assert ">>>" in definition.docstring, f"{definition.name} has no doctest"
    assert any(definition.pages for definition in definitions), "no chapter teaches it"


def test_each_exercise_is_linked_from_one_chapter():
    text = "".join(page.read_text("utf-8") for page in DOCS.glob("chapters/*.md"))
    links = "".join(map(exercises_for, re.findall(r'exercises_for\("(.+)"\)', text)))
    assert sorted(re.findall(r"#([\w-]+)", links)) == sorted(exercises())


def test_docstrings_with_formulas_are_raw():
    r"""Otherwise Python silently reads `\theta` as a tab and `heta`."""
    cooked = []
    for file in PACKAGE.rglob("*.py"):
        lines = (text := file.read_text("utf-8")).split("\n")
        for node in ast.walk(ast.parse(text)) if "$" in text else []:
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
                source = "".join(lines[node.lineno - 1 : node.end_lineno]).lstrip()
                if "$" in source and "\\" in source and not source.startswith("r"):
                    cooked.append(f"{file.name}:{node.lineno}")
    assert cooked == []


def test_the_code_shown_is_the_function_without_its_docstring():
    definition = Definition("models.unigram_ibm1.product_rule")
    namespace = {"Probability": float}
    exec(definition.code, namespace)
    assert namespace["product_rule"](0.5, 0.25) == 0.125
    assert namespace["product_rule"].__doc__ is None
    assert definition.citations == [("A", 2)]


def test_an_equation_needs_a_formula():
    with pytest.raises(ValueError, match="has no"):
        equation("corpus.vocabulary")


def test_a_bar_never_splits_a_cell():
    rows = table(["`a|b`", "$|y|$"], [["a|b", Fraction(1, 2)], [None, 1234]]).strip().split("\n")
    assert rows == [
        r"| `a|b` | $\vert{}y\vert{}$ |",
        "| :-- | --: |",
        r"| a&#124;b | $\frac{1}{2}$ |",
        '| <span class="null">NULL</span> | 1,234 |',
    ]


def test_a_command_that_fails_stops_the_page():
    assert "$ exit 2" in shell("exit 2", status=2)
    with pytest.raises(RuntimeError, match="exited with 2"):
        shell("exit 2")


def test_the_helpers_examples():
    assert doctest.testmod(elements).failed == 0
