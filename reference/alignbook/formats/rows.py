"""The cells in a row of a table, and the one rule for quotation marks.

A cell loses its quotation marks if it is written as a spreadsheet writes it: with one mark at each
end, and every mark inside doubled. Any other mark belongs to the text. So do those of `" yes "`,
which stand apart as words of a tokenised sentence. Each cell is judged alone.
"""

import csv
import re
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from alignbook.errors import InputError

Row: TypeAlias = tuple[int, list[str]]
"""The number of the line on which a row starts, and its cells."""

_QUOTED = re.compile(r'"(?:[^"]|"")*+"')


def unquote(cell: str) -> str:
    """The text of a cell.

    Examples:
        >>> unquote('"sí , ""no"" ."'), unquote('" sí "'), unquote('"sí" o "no"')
        ('sí , "no" .', '" sí "', '"sí" o "no"')
    """
    bare = cell.strip(" ")
    tokenised = bare.startswith('" ') and bare.endswith(' "')
    return bare[1:-1].replace('""', '"') if _QUOTED.fullmatch(bare) and not tokenised else cell


def quote(text: str) -> str:
    """A cell that `unquote` reads as `text`. It is quoted only if it has to be.

    Examples:
        >>> print(quote("sí"), quote('"'), quote('"sí"').count('"'))
        sí " 6
    """
    return text if unquote(text) == text else '"' + text.strip(" ").replace('"', '""') + '"'


def cells(line: str, separator: str = "\t") -> list[str]:
    r"""The cells of one line. A comma or semicolon inside quotation marks does not separate.

    Raises `InputError` if a line with those separators leaves a quotation mark open.

    Examples:
        >>> cells('"sí , no"\tyes'), cells('"sí , no",yes', ","), cells('"sí" ||| yes', "|||")
        (['sí , no', 'yes'], ['sí , no', 'yes'], ['"sí" ', ' yes'])
    """
    if separator in (",", ";"):
        return next(csv_rows([line], separator, "the line"))[1]
    parts = line.split(separator)
    return list(map(unquote, parts)) if separator == "\t" and '"' in line else parts


def csv_rows(lines: Iterable[str], separator: str, file: str) -> Iterator[Row]:
    """The rows of a CSV file, in which a quoted cell may hold separators and line breaks."""
    ended = (f"{line}\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    start = 1
    try:
        for row in reader:
            yield start, row
            start = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"{file}:{start}: not a row of CSV ({error}); a cell that starts with a quotation "
            "mark must end with one, and those inside it must be doubled"
        ) from None
