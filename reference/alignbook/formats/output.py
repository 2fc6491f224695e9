"""Files out: each appears whole or not at all, and an earlier one survives any failure."""

import gzip
import io
import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import IO

from alignbook.formats.text import File, compressed


@contextmanager
def whole_file(file: File) -> Iterator[IO[bytes]]:
    """A binary stream that becomes `file` only if the block ends without an error."""
    if file in ("-", "/dev/stdout"):  # perhaps a file that the shell appends to
        sys.stdout.flush()
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
    elif file == os.devnull:  # its position is always 0, which breaks a ZIP file
        yield io.BytesIO()
    elif os.path.exists(file) and not os.path.isfile(file):  # a device or a pipe: never replace it
        with _named_in_errors(file), open(file, "wb") as stream:
            yield stream
    else:
        path = Path(file).resolve()
        partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
        try:
            with _named_in_errors(file, str(partial)):
                with partial.open("wb") as stream:
                    yield stream
                if path.exists():
                    shutil.copymode(path, partial)
                partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)


@contextmanager
def _named_in_errors(file: File, stand_in: str | None = None) -> Iterator[None]:
    """Put the name of `file` into a system error that names no file, or only its `stand_in`."""
    try:
        yield
    except OSError as error:
        if error.errno and error.filename in (None, stand_in):
            raise OSError(error.errno, error.strerror, os.fspath(file)) from None
        raise


def write_lines(file: File, lines: Iterable[str]) -> None:
    """Write UTF-8 lines, each ended by a line feed."""
    packed = compressed(file)
    with (
        whole_file(file) as raw,
        gzip.GzipFile("", "wb", 6, raw, mtime=0) if packed else nullcontext(raw) as stream,
    ):
        stream.writelines(f"{line}\n".encode() for line in lines)
