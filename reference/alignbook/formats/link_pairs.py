"""Two link files that must describe the same pairs: two directions, or links and their gold."""

from collections.abc import Callable, Iterable, Sequence

from alignbook.alignment.aer import Gold, alignment_error_rate, count_matches
from alignbook.alignment.vector import fits, transposed
from alignbook.corpus import Links
from alignbook.errors import InputError
from alignbook.formats.link_file import USUAL, Layout, LinkFile, open_links, shifted
from alignbook.formats.links import last_linked, require_lengths
from alignbook.formats.text import File, common_length
from alignbook.work import Report, silent

SAMPLE = 200
"""How many pairs are examined for signs that a file is read the wrong way."""


def read_directions(
    y_given_x: File,
    x_given_y: File,
    encoding: str = "utf-8",
    layouts: tuple[Layout, Layout] = (USUAL, USUAL),
    report: Report = silent,
) -> list[tuple[Links, Links]]:
    """For each pair, the two sets of links that `symmetrize` takes."""
    first = open_links(y_given_x, encoding, layouts[0])
    second = open_links(x_given_y, encoding, layouts[1])
    if first.format == "giza":  # this model generated y, and GIZA++ writes that side first
        first = first.transposed()
    length = max(len(first.pairs), len(second.pairs))
    forward, reverse = first.padded(length, report), second.padded(length, report)
    common_length((y_given_x, forward), (x_given_y, reverse))
    if first.format == second.format == "giza":
        require_lengths(first, second.sentences, x_given_y)
    if _better_reading(forward, [Gold(links) for links in reverse], ["--swap"]):
        report(
            "note: the directions agree far better with the sides of one exchanged; "
            "if a file is written y-x, say --first-swap or --second-swap"
        )
    return list(zip(forward, reverse, strict=False))


def read_scored(
    links_file: File,
    gold_file: File,
    encoding: str = "utf-8",
    layouts: tuple[Layout, Layout] = (USUAL, USUAL),
    skip: int = 0,
    report: Report = silent,
) -> tuple[list[Links], list[Gold]]:
    """Links and gold for the pairs that the gold covers, which start after `skip` pairs."""
    key = open_links(gold_file, encoding, layouts[1], "--gold-")
    source = open_links(links_file, encoding, layouts[0])
    if not key.pairs:
        raise InputError(f"{gold_file}: is empty")
    if source.format == "giza" and not source.swap:
        source = _facing_gold(source, key.links, skip, report)
    length = last_linked(key.links) or len(key.pairs)
    links = (source.padded(skip + length, report) if skip < len(source.pairs) else [])[skip:]
    if len(links) < length:
        raise InputError(
            f"{links_file} has links for {len(links)} pairs{f' after {skip}' * bool(skip)}, "
            f"but {gold_file} has {length}"
        )
    gold = key.gold
    if last_linked(links) <= len(gold):  # the files run side by side, so blank gold lines count
        length = min(len(links), len(gold))
    links, gold = links[:length], gold[:length]
    if options := _better_reading(links, gold, READINGS):
        report(f"note: the links match the gold far better when read with {options}")
    return links, gold


def _facing_gold(source: LinkFile, gold: Sequence[Links], skip: int, report: Report) -> LinkFile:
    """A GIZA++ file of either direction, turned so that the gold links fit its sentences."""
    pairs = source.sentences[skip:]
    as_written = all(map(fits, gold, pairs))
    turned = all(map(fits, map(transposed, gold), pairs))
    if not (as_written or turned):
        raise InputError(
            f"{source.name}: the gold links do not fit these sentences, either way round; "
            "check --skip and --gold-one-based"
        )
    report(f"note: the generated side of {source.name} is taken as {'x' if as_written else 'y'}")
    return source if as_written else source.transposed()


READINGS: dict[str, Callable[[Links], Links]] = {
    "--swap": transposed,
    "--one-based": lambda links: shifted(links, -1),
    "--one-based --swap": lambda links: shifted(transposed(links), -1),
    "--gold-one-based": lambda links: shifted(links, 1),
    "--gold-one-based --swap": lambda links: shifted(transposed(links), 1),
}


def _better_reading(links: Sequence[Links], gold: Sequence[Gold], options: Iterable[str]) -> str:
    """The options, if any, under which AER would be at least 0.15 lower."""
    length = min(len(links), len(gold), SAMPLE)
    links, gold = links[:length], gold[:length]
    rates = {
        name: alignment_error_rate(count_matches(list(map(READINGS[name], links)), gold))
        for name in options
    }
    best = min(rates, key=rates.__getitem__)
    return best if rates[best] < alignment_error_rate(count_matches(links, gold)) - 0.15 else ""
