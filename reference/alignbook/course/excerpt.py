"""Cut a function out of the package, with all that it needs, as a file that stands alone.

Stubs and answer keys are made this way, so they cannot drift from the reference.
"""

import ast
import inspect
import re
import sys
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple

from alignbook.course.prose import plain


class Definition(NamedTuple):
    """A statement at the top level of a module, and its text."""

    node: ast.stmt
    text: str


def standalone(function: Callable[..., Any]) -> str:
    """The source of `function`, after that of everything in the package that it uses."""
    return _assembled(function, _definitions(function.__module__)[function.__name__].text)


def unimplemented(function: Callable[..., Any]) -> str:
    """The signature and docstring of `function`, after the types that they mention."""
    text = _definitions(function.__module__)[function.__name__].text
    head = re.match(r'.*?""".*?"""', text, re.DOTALL)
    if not head:
        raise ValueError(f"{function.__name__} needs a docstring")
    return _assembled(function, f"{head[0]}\n    raise NotImplementedError")


def formulas(function: Callable[..., Any]) -> list[str]:
    """The displayed formulas in a function's docstring."""
    found = re.findall(r"\$\$.+?\$\$", function.__doc__ or "", re.DOTALL)
    return [" ".join(formula.split()) for formula in found]


def _assembled(function: Callable[..., Any], text: str) -> str:
    needed: dict[str, Definition] = {}
    for name in _free_names(ast.parse(text)):
        if name != function.__name__:
            _collect(function.__module__, name, needed)
    imports: dict[str, list[str]] = {}
    constants, functions = [], []
    for name, (node, source) in needed.items():
        if isinstance(node, ast.Import | ast.ImportFrom):
            imports.setdefault(getattr(node, "module", ""), []).append(name)
        elif isinstance(getattr(node, "value", node), ast.FunctionDef | ast.ClassDef | ast.Call):
            functions.append(_with_short_docstring(source))
        else:
            constants.append(source)
    lines = [f"import {name}" for name in sorted(imports.pop("", []))]
    lines += [f"from {m} import {', '.join(sorted(names))}" for m, names in sorted(imports.items())]
    top = "\n\n".join(filter(None, map("\n".join, (lines, constants))))
    return "\n\n\n".join(filter(None, [top, *functions, text])) + "\n"


def _collect(module: str, name: str, needed: dict[str, Definition]) -> None:
    """Add the definition of `name` to `needed`, after those that it depends on."""
    if (definition := _definitions(module).get(name)) is None:
        return  # a built-in
    node = definition.node
    if isinstance(node, ast.ImportFrom) and node.module and node.module.startswith("alignbook"):
        if name not in _definitions(node.module):
            raise ValueError(f"{module} must import what it uses from {name} name by name")
        _collect(node.module, name, needed)
    elif name not in needed:
        for other in _free_names(ast.parse(definition.text)):
            if other != name:
                _collect(module, other, needed)
        needed[name] = definition
    elif needed[name].text != definition.text:
        raise ValueError(f"two different definitions are called {name}")


def _free_names(tree: ast.AST) -> list[str]:
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    bound = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    bound |= {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    return list(dict.fromkeys(node.id for node in names if node.id not in bound))


@cache
def _definitions(module: str) -> dict[str, Definition]:
    source = inspect.getsource(sys.modules[module]).replace("@takes_text\n", "")  # no mathematics
    return dict(_top_level(ast.parse(source).body, source.split("\n")))


def _top_level(body: list[ast.stmt], lines: list[str]) -> Iterator[tuple[str, Definition]]:
    for node in body:
        first = min(n.lineno for n in [node, *getattr(node, "decorator_list", [])])
        text = re.sub(
            r" +# (type: ignore|noqa).*", "", "\n".join(lines[first - 1 : node.end_lineno])
        )
        if isinstance(node, ast.Import | ast.ImportFrom):
            yield from ((alias.name, Definition(node, "")) for alias in node.names)
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name, Definition(node, text)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            target = ast.unparse(node.targets[0] if isinstance(node, ast.Assign) else node.target)
            yield target, Definition(node, re.sub(r": (TypeAlias|Final) =", " =", text))


def _with_short_docstring(text: str) -> str:
    def first_line(match: re.Match[str]) -> str:
        return '"""' + " ".join(plain(match[1]).split()) + '"""'

    return re.sub(r'r?"""([^\n]*?)(\n.*?)?"""', first_line, text, flags=re.DOTALL)
