"""Link files in and out, checked against their corpus.

Whatever the format, links come out as 0-based `(x, y)` positions. Links that cannot fit their
sentences are refused.
"""

from collections.abc import Sequence

from alignbook.alignment.aer import Gold
from alignbook.alignment.vector import fits
from alignbook.corpus import Corpus, LinkPosteriors, Links, swapped
from alignbook.errors import InputError
from alignbook.formats.link_file import USUAL, LinkFile, open_links, shifted
from alignbook.formats.link_file import Layout as Layout
from alignbook.formats.link_syntax import NO_LINKS
from alignbook.formats.link_syntax import parse_links as parse_links
from alignbook.formats.text import File, common_length
from alignbook.inputs import as_links
from alignbook.work import Report, silent


def format_links(links: Links, posteriors: LinkPosteriors | None = None) -> str:
    """One line of Pharaoh format, in order of x position, with each link's posterior if given.

    Examples:
        >>> format_links({(1, 2), (0, 0)})
        '0-0 1-2'
        >>> format_links({(1, 2), (0, 0)}, {(0, 0): 0.93, (1, 2): 2 / 3, (1, 1): 0.25})
        '0-0:0.93 1-2:0.6667'
    """
    ordered = sorted(as_links(links))
    if posteriors is None:
        return " ".join([f"{j}-{i}" for j, i in ordered])
    return " ".join([f"{j}-{i}:{posteriors.get((j, i), 0):.4g}" for j, i in ordered])


def read_links(
    file: File,
    encoding: str = "utf-8",
    *,
    layout: Layout = USUAL,
    corpus: Corpus | None = None,
    report: Report = silent,
) -> list[Links]:
    """The links of each pair. Given the corpus, there is one set for each pair, and all fit."""
    source = open_links(file, encoding, layout)
    if corpus is None:
        return source.links
    common_length(
        (file, source.padded(len(corpus), report)), ("the corpus", list(map(all, corpus)))
    )
    return (_fitted(source, corpus).links + [NO_LINKS] * len(corpus))[: len(corpus)]


def read_gold(
    file: File, encoding: str = "utf-8", *, layout: Layout = USUAL, corpus: Corpus | None = None
) -> list[Gold]:
    """Sure and possible links, up to the last pair that has any. The corpus may go on after it."""
    source = open_links(file, encoding, layout, "--gold-")
    length = last_linked(source.links)
    if corpus is not None and length > len(corpus):
        raise InputError(f"{file} has links for {length} pairs but the corpus has {len(corpus)}")
    return (source if corpus is None else _fitted(source, corpus)).gold[:length]


def last_linked(links: Sequence[Links]) -> int:
    """The number of the last pair that has a link, or 0."""
    return next((n for n in range(len(links), 0, -1) if links[n - 1]), 0)


def _fitted(source: LinkFile, corpus: Corpus) -> LinkFile:
    """The file, unless a link lies past the end of its sentence."""
    if source.format == "giza":
        return _facing(source, corpus)
    if all(map(fits, source.links, corpus)):
        return source
    bad = next(r for r in source.records() if r.links and not fits(r.links, corpus[r.number - 1]))
    x, y = pair = corpus[bad.number - 1]
    j, i = min(link for link in bad.links if not fits({link}, pair))
    as_written = source.format == "pharaoh" and not (source.one_based or source.swap)
    raise InputError(
        f"{source.name}:{bad.line}: {f'link {j}-{i}' if as_written else 'a link'} "
        f"is outside a pair of {len(x)} and {len(y)} words{_hint(source, corpus)}"
    )


def _hint(source: LinkFile, corpus: Corpus) -> str:
    """The other readings under which every link would fit."""
    swap, one_based = f"{source.prefix}swap", f"{source.prefix}one-based"
    hints = []
    if all(map(fits, source.links, swapped(corpus))):
        hints.append(f"swapped ({'leave out ' * source.swap}{swap})")
    if source.format == "pharaoh" and not source.one_based:
        lowered = list(map(shifted, source.links))
        if all(map(fits, lowered, corpus)):
            hints.append(f"1-based ({one_based})")
        if not hints and all(map(fits, lowered, swapped(corpus))):
            hints.append(f"1-based and swapped ({one_based} {swap})")
    return f"; all links would fit if they were {' or '.join(hints)}" if hints else ""


def _facing(source: LinkFile, corpus: Corpus) -> LinkFile:
    """A GIZA++ file of either direction, turned so that its sentences match the corpus.

    Lengths must match, but not words: the file may have been aligned on stems.
    """

    def likeness(file: LinkFile) -> tuple[int, int]:
        sides = [
            (written, actual)
            for pairs in zip(file.sentences, corpus, strict=False)
            for written, actual in zip(*pairs, strict=True)
        ]
        same_words = sum(u == v for a, b in sides for u, v in zip(a, b, strict=False))
        return sum(len(a) == len(b) for a, b in sides), same_words

    best = max(source, source.transposed(), key=likeness)
    require_lengths(best, corpus, "the corpus")
    return best


def require_lengths(source: LinkFile, corpus: Corpus, name: File) -> None:
    """Refuse a GIZA++ file whose sentences are not as long as those of the corpus."""
    for record, written, actual in zip(source.pairs, source.sentences, corpus, strict=False):
        (a, b), (c, d) = map(len, written), map(len, actual)
        if (a, b) != (c, d):
            raise InputError(
                f"{source.name}:{record.line}: the pair has {a} and {b} words, but {c} and {d} "
                f"in {name}; GIZA++ cuts long sentences and its tools drop empty ones"
            )
