"""Link files in and out, checked against their corpus.

Whatever the format, links come out as 0-based `(x, y)` positions. Links that cannot fit their
sentences are refused.
"""

from alignbook.alignment.aer import Gold
from alignbook.alignment.vector import fits
from alignbook.corpus import Corpus, LinkPosteriors, Links, Pair
from alignbook.formats.link_file import USUAL, Layout, LinkFile, open_links
from alignbook.formats.link_syntax import NO_LINKS, parse_link
from alignbook.formats.text import File
from alignbook.inputs import Pairs, as_corpus, as_links, unexpected
from alignbook.work import Report, silent

MAX_SKIPPED = 100_000
"""How many pairs a file may leave unmentioned, when no corpus says how many there are."""

ENOUGH_LINKS = 8
"""Fewer links than this are too few to show that a file is being misread."""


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


def parse_links(text: str) -> Links:
    """The links in one line of Pharaoh format.

    Examples:
        >>> sorted(parse_links("1-2 0-0:0.93"))
        [(0, 0), (1, 2)]
    """
    if not isinstance(text, str):
        raise unexpected("text", "a line of links", text)
    return frozenset(map(parse_link, text.split()))


def read_links(
    file: File,
    encoding: str = "utf-8",
    *,
    layout: Layout = USUAL,
    corpus: Pairs | None = None,
    report: Report = silent,
) -> list[Links]:
    """The links of each pair. Given the corpus, there is one set for each pair, and all fit."""
    source = open_links(file, encoding, layout)
    if corpus is None:
        return source.checked(too_sparse).listed()
    pairs = as_corpus(corpus)
    source = facing(source, pairs).checked(lambda f: too_short(f, pairs) or misfit(f, pairs))
    return (source.listed(len(pairs), report) + [NO_LINKS] * len(pairs))[: len(pairs)]


def read_gold(
    file: File, encoding: str = "utf-8", *, layout: Layout = USUAL, corpus: Pairs | None = None
) -> list[Gold]:
    """Sure and possible links, up to the last pair that has any. The corpus may go on after it."""
    source = open_links(file, encoding, layout, "--gold-")
    if corpus is None:
        source.checked(lambda f: too_sparse(f) or mostly_skipped(f))
    else:
        pairs = as_corpus(corpus)
        source = facing(source, pairs).checked(lambda f: misfit(f, pairs) or mostly_skipped(f))
    return [source.gold(n) for n in range(1, source.last_linked + 1)]


def facing(source: LinkFile, corpus: Corpus) -> LinkFile:
    """An A3 file with the corpus's x as its x. The sentences in it show which side that is.

    It is transposed if only then do their lengths match, or their words. The words may match
    neither way, since the file may have been aligned on stems.
    """
    transposed = source.changed("swap")
    if not source.sentences or unequal_lengths(transposed, corpus):
        return source
    same_words = _lowered(transposed.sentences) == _lowered(corpus) != _lowered(source.sentences)
    return transposed if same_words or unequal_lengths(source, corpus) else source


def _lowered(corpus: Corpus) -> list[str]:
    return [" ".join(side).lower() for pair in corpus for side in pair]


# Each function below returns what is wrong with a reading of a file, or "" if nothing is.


def too_sparse(source: LinkFile) -> str:
    """A sentence number so high that the pairs before it would fill the memory."""
    if source.length - len(source.pairs) <= MAX_SKIPPED:
        return ""
    return f"{source.name}:{source.pairs[-1].line}: skips over {MAX_SKIPPED:,} sentence numbers"


def mostly_skipped(gold: LinkFile) -> str:
    """Gold that mentions under half of the pairs up to its last: its numbers are probably ids."""
    if gold.length <= 2 * len(gold.pairs) + 2 or gold.layout.force:
        return ""
    return (
        f"{gold.name}:{gold.pairs[-1].line}: sentence numbers go up to {gold.length}, "
        f"but there are only {len(gold.pairs)} sentences"
    )


def too_short(source: LinkFile, corpus: Corpus) -> str:
    """A file that should mention every pair stops before the last one with two sides."""
    if (source.is_naacl and source.pairs) or not any(map(all, corpus[source.length :])):
        return ""
    return (
        f"the corpus has {len(corpus)} lines but {source.name} has {source.length}; "
        "they must match line for line"
    )


def too_long(source: LinkFile, pairs: int, name: File = "the corpus") -> str:
    """Links for more pairs than there are."""
    if (last := source.last_linked) <= pairs:
        return ""
    line = source.by_number[last].line
    return f"{source.name}:{line}: has links for {last} pairs but {name} has {pairs}"


def misfit(source: LinkFile, corpus: Corpus) -> str:
    """A link that is past the end of the corpus or of its sentence, or signs of a wrong layout."""
    if fault := too_long(source, len(corpus)):
        return fault
    if source.sentences:
        return unequal_lengths(source, corpus)
    for number, pair in enumerate(corpus[: source.last_linked], 1):
        if not fits(source.links(number), pair):
            return _outside(source, number, pair)
    return _looks_zero_based(source, corpus)


def _outside(source: LinkFile, number: int, pair: Pair) -> str:
    rows = (row for row in source.records if row.number == source.by_number[number].number)
    line, (j, i) = min(
        (row.line, link)
        for row in rows
        for link in row.links
        if not fits(source.converted({link}), pair)
    )
    lengths = f"{len(pair[0])} and {len(pair[1])}"
    return f"{source.name}:{line}: link {j}-{i} is outside a pair of {lengths} words"


def unequal_lengths(source: LinkFile, corpus: Corpus, name: File = "the corpus") -> str:
    """A sentence of a GIZA++ file that is not as long as the one in the corpus."""
    for record, written, actual in zip(source.pairs, source.sentences, corpus, strict=False):
        (a, b), (c, d) = map(len, written), map(len, actual)
        if (a, b) != (c, d):
            return (
                f"{source.name}:{record.line}: the pair has {a} and {b} words, but {c} and {d} "
                f"in {name}; GIZA++ cuts long sentences and its tools drop empty ones"
            )
    return ""


def _looks_zero_based(source: LinkFile, corpus: Corpus) -> str:
    """NAACL links with a 0 on each side, in which the last word of a sentence is never linked."""
    if not (source.is_naacl and source.first_position) or source.layout.force:
        return ""
    written = [(n, link) for n, record in source.by_number.items() for link in record.links]
    zeros = {link.index(0) for _, link in written if 0 in link}
    if len(zeros) < 2 or len(written) < ENOUGH_LINKS or source.length > len(corpus):
        return ""
    if not all(fits({link}, corpus[n - 1]) for n, link in written):
        return ""
    line = next(row.line for row in source.records if any(0 in link for link in row.links))
    return f"{source.name}:{line}: 0 is NULL in this format, but no sentence's last word is linked"
