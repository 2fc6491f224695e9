"""The container for everything that is saved: a ZIP file of JSON and arrays of numbers.

`model.json` holds `{"format": "alignbook", "version": 1, "kind": ..., "content": ...}`. Within the
content, `{"$array": "3.f64"}` stands for the member of that name: little-endian numbers of the
type that its suffix gives. Users' words are stored as values, never as keys. Loading runs no code.
"""

import io
import json
import sys
import zipfile
import zlib
from array import array
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import IO, Any, TypeVar

from alignbook.errors import InputError
from alignbook.formats.output import whole_file
from alignbook.formats.text import File

VERSION = 1
SUFFIXES = {"d": "f64", "f": "f32", "B": "u8", "H": "u16", "I": "u32", "Q": "u64"}
TYPECODES = {suffix: typecode for typecode, suffix in SUFFIXES.items()}

Model = TypeVar("Model")


@dataclass(frozen=True)
class Pieces:
    """Arrays of one type that are to be saved as one, without first being copied into one."""

    parts: "Sequence[array[Any]]"


def save(file: File, kind: str, content: Any) -> None:
    """Write `content`: anything that JSON can hold, with `array`s anywhere in it."""
    with whole_file(file) as stream, zipfile.ZipFile(stream, "w") as archive:

        def store(numbers: "array[Any] | Pieces") -> dict[str, str]:
            parts = numbers.parts if isinstance(numbers, Pieces) else [numbers]
            entry = zipfile.ZipInfo(f"{len(archive.filelist)}.{SUFFIXES[parts[0].typecode]}")
            entry.file_size = sum(len(part) * part.itemsize for part in parts)
            with archive.open(entry, "w") as member:
                member.writelines(map(_little_endian, parts))
            return {"$array": entry.filename}

        header = {"format": "alignbook", "version": VERSION, "kind": kind, "content": content}
        text = json.dumps(header, default=store, ensure_ascii=False, allow_nan=False)
        archive.writestr(zipfile.ZipInfo("model.json"), text)


def load(file: File, builders: Mapping[str, Callable[[Any], Model]]) -> Model:
    """Read a saved file, and pass its content to the builder for its kind.

    A builder raises `ValueError`, or simply fails to find what it needs, if the content is wrong.
    """
    try:
        with io.BytesIO(sys.stdin.buffer.read()) if file == "-" else open(file, "rb") as stream:
            header = _read(stream)
        if header["version"] > VERSION:
            raise InputError(f"{file}: saved in format {header['version']}; upgrade alignbook")
        if header["kind"] not in builders:
            wanted = " or ".join(builders)
            raise InputError(f"{file}: holds a saved {header['kind']}; expected: {wanted}")
        return builders[header["kind"]](header["content"])
    except InputError:
        raise
    except (
        *(zipfile.BadZipFile, zlib.error, EOFError, RuntimeError),
        *(ValueError, LookupError, TypeError, AttributeError, ArithmeticError),
    ) as error:
        raise InputError(f"{file}: not saved by alignbook, or damaged ({error})") from error


def _read(stream: IO[bytes]) -> Any:
    with zipfile.ZipFile(stream) as archive:

        def fetch(node: dict[str, Any]) -> Any:
            if name := node.get("$array"):
                return _little_endian(array(TYPECODES[name.partition(".")[2]], archive.read(name)))
            return node

        try:
            return json.loads(archive.read("model.json"), object_hook=fetch)
        except OSError as error:  # a damaged directory makes zipfile seek to before the start
            raise ValueError(error.strerror) from error


def _little_endian(numbers: "array[Any]") -> "array[Any]":
    if sys.byteorder == "big":
        numbers = numbers[:]
        numbers.byteswap()
    return numbers
