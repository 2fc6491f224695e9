"""Model 1's loops written out in full, which saves the interpreter the work of looping.

As `dataclasses` does for `__init__`, we write a function's text and compile it. Nothing but
numbers is put into the text. A template has these marks:

| Mark | Stands for |
|---|---|
| `<v#,>` | `v0, v1, v2,` |
| `<v# +>` | `v0 + v1 + v2` |
| `<v# = 0;>` | `v0 = 0; v1 = 0; v2 = 0;` |
"""

import re
from collections.abc import Callable
from functools import cache
from typing import Any, TypeAlias

from alignbook.work import chunks

Kernel: TypeAlias = Callable[..., Any]

MARK = re.compile("<(.+?) ?([,+;])>")
TERMS = 100  # in one pair of brackets, because the compiler cannot nest a sum thousands deep


def written_out(template: str, size: int) -> str:
    """The template with `size` copies of everything between `<` and `>`.

    Examples:
        >>> written_out("<v#,> = y; total = <v#.p +>", 3)
        'v0, v1, v2, = y; total = (v0.p + v1.p + v2.p)'
    """

    def copies(mark: re.Match[str]) -> str:
        text, joint = mark.groups()
        each = [text.replace("#", str(i)) for i in range(size)]
        if joint == "+":
            return " + ".join(f"({' + '.join(terms)})" for terms in chunks(each, TERMS))
        return " ".join(copy + joint for copy in each)

    return MARK.sub(copies, template)


@cache
def unrolled(template: str, size: int) -> Kernel:
    """The function that `template` defines, written out for this size.

    Examples:
        >>> unrolled("def dot(a, b): <a#,> = a; <b#,> = b; return <a# * b# +>", 2)((1, 2), (3, 4))
        11
    """
    defined: dict[str, Kernel] = {}
    exec(written_out(template, size), {}, defined)
    (kernel,) = defined.values()
    return kernel
