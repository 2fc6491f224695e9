"""Moses's phrase tables and lexical tables. Moses calls `x` the source, or f.

Words are written and read as they are: nothing is escaped, and `&apos;` stays `&apos;`. The one
word that each format reserves is refused, rather than written so as to be misread.
"""

import math
import re
from collections.abc import Iterable, Iterator, Set
from functools import lru_cache
from operator import itemgetter

from alignbook.alignment.vector import fits
from alignbook.corpus import NULL, Corpus, Given, Sentence, Word
from alignbook.errors import InputError
from alignbook.formats.links import parse_links
from alignbook.formats.output import write_lines
from alignbook.formats.text import File, each_line
from alignbook.inputs import tokens
from alignbook.phrases.extraction import InnerLinks, Phrase
from alignbook.phrases.table import Entry
from alignbook.phrases.weights import LinkLexicon
from alignbook.probability import Probability

SEPARATOR = "|||"
PHRASE_PENALTY = 2.718
"""The constant last score of older tables."""
HIGHEST_SCORE = 1.001
"""Rounding can take a probability a little above 1."""

_EXPECTED = "expected `x ||| y ||| scores`"
_ENDS_IN_LABEL = re.compile(r"\S\s+\[[A-Z][^\s\]]*\]\s*$")


def refuse_words(words: Iterable[Word], corpus: Corpus, files: tuple[File, File]) -> None:
    """Find a reserved word before the work starts, while its line is still known."""
    reserved = set(words)
    for number, pair in enumerate(corpus, 1):
        for file, sentence in zip(files, pair, strict=True):
            if found := reserved.intersection(sentence):
                raise InputError(f"{file}:{number}: {_reserved(min(found))}")


def _reserved(word: Word) -> InputError:
    return InputError(f"Moses's tables cannot hold the word {word}; spell it another way")


def format_entry(entry: Entry) -> str:
    """One line of a phrase table, with scores to six significant digits.

    Examples:
        >>> format_entry(Entry(("casa",), ("house",), (0.5, 1 / 3, 1, 1), ((0, 0),), (2, 1, 1)))
        'casa ||| house ||| 0.5 0.333333 1 1 ||| 0-0 ||| 2 1 1 ||| |||'
    """
    x, y, scores, links, counts = entry
    if SEPARATOR in x or SEPARATOR in y:
        raise _reserved(SEPARATOR)
    line = f"{' '.join(x)} ||| {' '.join(y)} ||| {('%g ' * len(scores) % scores)}"
    if links or counts:
        return f"{line}||| {_links_text(links)} ||| {_counts_text(counts)} ||| |||"
    return line.rstrip(" ")


@lru_cache(maxsize=1 << 16)
def _links_text(links: InnerLinks) -> str:
    return " ".join([f"{j}-{i}" for j, i in sorted(links, key=itemgetter(1, 0))])


@lru_cache(maxsize=1 << 16)
def _counts_text(counts: tuple[float, ...]) -> str:
    return " ".join(f"{count:.15g}" for count in counts)


def write_phrase_table(file: File, entries: Iterable[Entry]) -> None:
    """Write the entries in Moses's order, which is that of the lines' bytes."""
    lines = sorted(format_entry(entry).encode() for entry in entries)  # smaller than as text
    write_lines(file, map(bytes.decode, lines))


def read_phrase_table(
    file: File,
    encoding: str = "utf-8",
    log_base: float | None = None,
    wanted: Set[Phrase] | None = None,
    may_be_empty: bool = True,
    any_scores: bool = False,
) -> list[Entry]:
    """The entries of `x ||| y ||| scores [||| links [||| counts]]`, or just the `wanted` x phrases.

    Scores come back as probabilities. If the file holds logarithms, give their base. A score above
    1 is an error on any line, wanted or not, unless `any_scores` are let through to be checked.
    """
    entries: list[Entry] = []
    width, all_rules = 0, True
    for number, line in enumerate(each_line(file, encoding), 1):
        if not line.strip():
            continue
        try:
            fields = _fields(line)
            scores = _scores(fields[2], log_base, any_scores)
            if len(scores) != (width := width or len(scores)):
                raise InputError(f"{len(scores)} scores, where earlier lines have {width}")
            if wanted is None or tokens(fields[0]) in wanted:
                entries.append(_entry(fields, scores))
        except InputError as error:
            raise InputError(f"{file}:{number}: {error}") from None
        all_rules = all_rules and all(map(_ENDS_IN_LABEL.search, fields[:2]))
    if width and all_rules:
        raise InputError(f"{file}:1: has hierarchical rules, such as `a [X]`, not phrase pairs")
    if not (width or may_be_empty):
        raise InputError(f"{file}: has no phrase pairs")
    return entries


def _fields(line: str) -> list[str]:
    """Split at each `|||` that stands alone, so that `a|||b` is a word; failing that, at any."""
    padded = line.replace("\t", " ").replace(" ", "  ")
    fields = f" {padded} ".split(f" {SEPARATOR} ")
    fields = fields if len(fields) > 2 else line.split(SEPARATOR)
    if len(fields) < 3 or not fields[2].strip():
        raise InputError(_EXPECTED)
    return fields


def _scores(text: str, log_base: float | None, any_scores: bool) -> tuple[Probability, ...]:
    scores = _numbers(text)
    if len(scores) > 1 and math.isclose(scores[-1], PHRASE_PENALTY, rel_tol=1e-3):
        scores = scores[:-1]
    if log_base is not None:
        if max(scores) > 0:
            raise InputError(f"{max(scores):g} is not the logarithm of a probability")
        return tuple([math.pow(log_base, score) for score in scores])
    if max(scores) > HIGHEST_SCORE and not any_scores:
        raise InputError(
            f"{max(scores):g} is no probability; if the scores are counts, divide each by its total"
        )
    if min(scores) < 0:
        raise InputError(f"{min(scores):g} is no probability; for logarithms, give --log-base")
    return scores


def _entry(fields: list[str], scores: tuple[Probability, ...]) -> Entry:
    x_text, y_text, _, links_text, counts_text = [*fields, "", ""][:5]
    x, y, links = tuple(tokens(x_text)), tuple(tokens(y_text)), _inner_links(links_text)
    if not (x and y):
        raise InputError(_EXPECTED)
    if not fits(set(links), (x, y)):
        raise InputError("a link is outside the phrase pair")
    return Entry(x, y, scores, links, _numbers(counts_text))


@lru_cache(maxsize=1 << 16)
def _inner_links(text: str) -> InnerLinks:
    return tuple(sorted(parse_links(text)))


def _numbers(text: str) -> tuple[float, ...]:
    try:
        numbers = tuple(map(float, text.split()))
    except ValueError:
        numbers = (math.nan,)
    if not all(map(math.isfinite, numbers)):
        raise InputError(f"expected numbers, found {' '.join(text.split())[:40]!r}")
    return numbers


def write_lexical_table(file: File, w: LinkLexicon) -> None:
    """Write `u v w(u|v)` lines. For x given y this is Moses's `lex.e2f`; the other is `lex.f2e`."""
    write_lines(file, sorted(_lexical_lines(w)))


def _lexical_lines(w: LinkLexicon) -> Iterator[str]:
    for v, row in w.items():
        for u, p in row.items():
            if "NULL" in (u, v):
                raise _reserved("NULL")
            yield f"{u or 'NULL'} {v or 'NULL'} {float(p)!r}"


def read_lexical_table(file: File, encoding: str = "utf-8") -> LinkLexicon:
    """The table of a file of `u v w(u|v)` lines, in which `NULL` is the empty word."""
    w: dict[Given, dict[Given, Probability]] = {}
    for number, line in enumerate(each_line(file, encoding), 1):
        if fields := tokens(line):
            try:
                u, v, p = _lexical_entry(fields)
            except InputError as error:
                raise InputError(f"{file}:{number}: {error}") from None
            w.setdefault(v, {})[u] = p
    return w


def _lexical_entry(fields: Sentence) -> tuple[Given, Given, Probability]:
    numbers = _numbers(fields[2]) if len(fields) == 3 else ()
    if len(numbers) != 1 or not 0 <= numbers[0] <= 1:
        raise InputError("expected two words and a probability")
    u, v = (NULL if word == "NULL" else word for word in fields[:2])
    return u, v, numbers[0]
