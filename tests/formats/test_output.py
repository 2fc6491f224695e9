import errno
import os

import pytest

from alignbook.formats.output import write_lines
from alignbook.formats.text import read_lines


@pytest.mark.parametrize(
    ("failure", "message"),
    [
        (KeyboardInterrupt(), None),
        (OSError(errno.ENOSPC, "No space left"), "No space left: .*out'$"),
        (ChildProcessError("a worker was killed"), "^a worker was killed$"),
    ],
)
def test_a_failure_keeps_the_earlier_file_and_leaves_nothing(write, tmp_path, failure, message):
    path = write("out", "earlier\n")

    def lines():
        yield "half"
        raise failure

    with pytest.raises(type(failure), match=message):
        write_lines(path, lines())
    assert (os.listdir(tmp_path), path.read_text()) == (["out"], "earlier\n")


@pytest.mark.parametrize("name", ["out", "out.gz"])
def test_lines_come_back(tmp_path, name):
    write_lines(tmp_path / name, ["niño", "", "بيت"])
    assert read_lines(tmp_path / name) == ["niño", "", "بيت"]


@pytest.mark.skipif(os.name != "posix", reason="links and modes")
def test_a_link_stays_a_link_and_a_private_file_private(write, tmp_path):
    real = write("real", "earlier\n")
    real.chmod(0o600)
    (link := tmp_path / "link").symlink_to(real)
    write_lines(link, ["new"])
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (
        True,
        "new\n",
        0o600,
    )
