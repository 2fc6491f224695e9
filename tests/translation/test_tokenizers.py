import pytest

from alignbook.translation.tokenizers import tokenize_13a


@pytest.mark.parametrize(
    ("line", "words"),  # as sacreBLEU 2 gives them
    [
        ("$1,000.50, or 3. (No.5)", "$ 1,000.50 , or 3 . ( No . 5 )"),
        ("1990-95 x-1 don't “yes”", "1990 - 95 x-1 don't “yes”"),
        ("&amp;lt; &amp;quot; a<skipped>b", "< & quot ; ab"),
        ("wait...5 a..5", "wait . . . 5 a . .5"),
        ("a\u00a0b", "a b"),
    ],
)
def test_13a(line, words):
    assert tokenize_13a(line) == words.split()
