"""Corpora whose sentences have names, such as language codes: JSON Lines and TMX."""

import json
from collections.abc import Iterable, Iterator
from io import BufferedIOBase
from typing import IO, Any, NoReturn, TypeAlias
from xml.parsers import expat

from alignbook.errors import InputError

Record: TypeAlias = tuple[int, dict[str, Any]]
"""The number of the line on which a record starts, and its fields."""

FORMATTING = {"bpt", "ept", "it", "ph", "ut"}
"""The elements of TMX that hold a document's formatting codes, which are not part of its text."""


def json_records(lines: Iterable[str], file: str) -> Iterator[Record]:
    """The object on each line, or else the `translation` inside it, as Hugging Face has them.

    Examples:
        >>> list(json_records(['{"id": 7, "translation": {"es": "sí", "en": "yes"}}'], "c.jsonl"))
        [(1, {'es': 'sí', 'en': 'yes'})]
    """
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
        except (ValueError, RecursionError) as error:
            cause = getattr(error, "msg", "too deep or too long")
            raise _not_an_object(file, number, cause) from None
        if not isinstance(record, dict):
            raise _not_an_object(file, number, f"found a {type(record).__name__}")
        inner = record.get("translation")
        yield number, inner if isinstance(inner, dict) else record


def _not_an_object(file: str, number: int, cause: str) -> InputError:
    return InputError(f"{file}:{number}: expected JSON Lines, one object on each line ({cause})")


def tmx_records(stream: IO[bytes] | BufferedIOBase, file: str, longest: int) -> list[Record]:
    """The first text in each language of each translation unit. The file names its own encoding.

    No DTD is opened and no entity is expanded, so the text cannot be larger than the file. A
    sentence or a tag of more than `longest` characters is refused.
    """
    reader, fed = _TmxReader(file, longest), 0
    try:
        while block := stream.read(1 << 20):
            reader.parser.Parse(block)
            fed += len(block)
            if fed - reader.parser.CurrentByteIndex > longest:
                reader.refuse(f"over {longest:,} characters in one tag")
        reader.parser.Parse(b"", True)
    except InputError:
        raise
    except expat.ExpatError as error:
        reader.refuse(f"not well-formed XML ({expat.ErrorString(error.code)})")
    except (ValueError, LookupError) as error:  # from the codec that the file asks for
        reader.refuse(f"{error}; convert the file to UTF-8")
    return reader.records


class _TmxReader:
    """Collects `<tu><tuv xml:lang="es"><seg>text</seg></tuv>...</tu>` as the parser meets it."""

    def __init__(self, file: str, longest: int) -> None:
        self.file, self.longest = file, longest
        self.records: list[Record] = []
        self.language = ""
        self.pieces: list[str] = []
        self.length = 0
        self.is_text = [False]  # for each element that is open
        self.parser = parser = expat.ParserCreate()
        parser.specified_attributes = parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self.start, self.end
        parser.CharacterDataHandler = self.text
        parser.EntityDeclHandler = parser.SkippedEntityHandler = self.entity

    def refuse(self, cause: str) -> NoReturn:
        raise InputError(f"{self.file}:{self.parser.CurrentLineNumber}: {cause}") from None

    def entity(self, name: str, *_: object) -> None:
        self.refuse(f"the entity &{name}; is not expanded; write its text in its place")

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self.is_text) == 1 and tag != "tmx":
            self.refuse(f"expected <tmx>, found <{tag}>")
        if len(self.is_text) > 100:
            self.refuse("elements are nested over 100 deep")
        if tag == "tu":
            self.records.append((self.parser.CurrentLineNumber, {}))
        elif tag == "tuv":
            self.language = attributes.get("xml:lang", attributes.get("lang", "")).lower()
        self.is_text.append(tag == "seg" or (self.is_text[-1] and tag not in FORMATTING))

    def text(self, piece: str) -> None:
        if self.is_text[-1]:
            self.pieces.append(piece)
            self.length += len(piece)
            if self.length > self.longest:
                self.refuse(f"over {self.longest:,} characters in one sentence")

    def end(self, tag: str) -> None:
        self.is_text.pop()
        if tag != "seg":
            return
        if not (self.records and self.language):
            self.refuse('expected <seg> inside <tu> and <tuv xml:lang="...">')
        self.records[-1][1].setdefault(self.language, "".join(self.pieces))
        self.pieces, self.length = [], 0
