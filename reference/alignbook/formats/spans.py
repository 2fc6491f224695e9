"""Raw text's annotation as JSON Lines: labelled spans in, and links as character offsets out."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from alignbook.alignment.offsets import RawPair
from alignbook.alignment.projection import Labelled, project_spans
from alignbook.corpus import LinkPosteriors, Links
from alignbook.errors import InputError
from alignbook.formats.text import File, common_length, read_lines


def read_spans(file: File, texts: Sequence[str], encoding: str = "utf-8") -> list[list[Labelled]]:
    """The spans of each text: a line such as `[[0, 6, "PLACE"]]`, or a blank one for none."""
    lines = [line.strip() for line in read_lines(file, encoding)]
    common_length((file, lines), ("the corpus", texts))
    lines += [""] * (len(texts) - len(lines))
    return [_spans(lines[n] or "[]", len(text), f"{file}:{n + 1}") for n, text in enumerate(texts)]


def _spans(line: str, length: int, place: str) -> list[Labelled]:
    try:
        rows = json.loads(line)
    except (ValueError, RecursionError):
        rows = None
    spans = []
    for row in rows if isinstance(rows, list) else [None]:
        match row:
            case [int(start), int(end), label] if 0 <= start < end <= length:
                spans.append(Labelled(start, end, label))
            case [int(start), int(end), _]:
                raise InputError(f"{place}: {start} to {end} is no span of {length} characters")
            case _:
                raise InputError(f'{place}: expected a list of spans, such as [[0, 6, "PLACE"]]')
    return spans


def format_offsets(
    pair: RawPair,
    links: Links,
    posteriors: LinkPosteriors | None = None,
    spans: Iterable[Labelled] | None = None,
) -> str:
    """One line of JSON: each link's offsets and words, and the images in y of any `spans` of x."""
    entries: list[dict[str, Any]] = []
    for j, i in sorted(links):
        x, y = pair.offsets((j, i))
        entries.append({"x": x, "y": y, "words": [pair.x[j].word, pair.y[i].word]})
        if posteriors is not None:
            entries[-1]["posterior"] = round(posteriors.get((j, i), 0), 4)
    record: dict[str, Any] = {"links": entries}
    if spans is not None:
        record["spans"] = project_spans(spans, list(map(pair.offsets, links)))
    return json.dumps(record, ensure_ascii=False)
