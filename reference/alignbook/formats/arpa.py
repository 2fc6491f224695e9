r"""ARPA files: the text form of a back-off language model, as KenLM and SRILM write it.

The file's logarithms are to base 10, and ours are natural. In the file, `<s>`, `</s>` and `<unk>`
are markers, so a real word with such a spelling is written with a backslash: `\<s>`.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

from alignbook.corpus import Sentence, Word
from alignbook.errors import InputError
from alignbook.formats.output import write_lines
from alignbook.formats.text import File, composed, raw_lines
from alignbook.inputs import tokens, unexpected
from alignbook.translation.language_model import END, START, UNKNOWN, LanguageModel, Ngram

LN_10 = math.log(10)
NEVER = -99.0
"""How the format writes the logarithm of 0."""
MISSING_UNKNOWN = -100 * LN_10
"""What KenLM gives an unknown word when the file has no `<unk>`."""

SPELLINGS = {START: "<s>", END: "</s>", UNKNOWN: "<unk>"}
MARKERS = {spelling: marker for marker, spelling in SPELLINGS.items()} | {"<UNK>": UNKNOWN}
LIKE_A_MARKER = re.compile(r"\\*<(s|/s|unk|UNK)>")


def _spelling(word: Word) -> str:
    return f"\\{word}" if LIKE_A_MARKER.fullmatch(word) else SPELLINGS.get(word, word)


def _word(spelling: str) -> Word:
    return MARKERS.get(spelling, spelling[1:]) if LIKE_A_MARKER.fullmatch(spelling) else spelling


def arpa_lines(model: LanguageModel) -> Iterator[str]:
    """The lines of the file, with every digit of each number."""
    if not isinstance(model, LanguageModel):
        raise unexpected("model", "a LanguageModel", model)
    return _lines(model)


def _lines(model: LanguageModel) -> Iterator[str]:
    orders, spelling = range(1, model.order + 1), cache(_spelling)
    sizes = Counter(map(len, model.log_probabilities))
    yield from ["\\data\\", *(f"ngram {n}={sizes[n]}" for n in orders)]
    for n in orders:
        yield from ["", f"\\{n}-grams:"]
        for ngram, log_p in model.log_probabilities.items():
            if len(ngram) == n:
                number = NEVER if log_p == -math.inf else log_p / LN_10
                backoff = f"\t{model.backoffs[ngram] / LN_10}" if ngram in model.backoffs else ""
                yield f"{number}\t{' '.join(map(spelling, ngram))}{backoff}"
    yield from ["", "\\end\\"]


def write_arpa(file: File, model: LanguageModel) -> None:
    """Write a model for other tools to read."""
    write_lines(file, arpa_lines(model))


def read_arpa(file: File, encoding: str = "utf-8") -> LanguageModel:
    """The model in an ARPA file. Spaces may stand for tabs; text before the header is skipped."""
    reader = _Reader()
    for number, line in enumerate(raw_lines(file, encoding), 1):
        try:
            reader.read(tokens(line))
        except ValueError as error:
            raise InputError(f"{file}:{number}: {error}") from None
    try:
        return reader.model()
    except ValueError as error:
        raise InputError(f"{file}: {error}") from None


def _logarithm(text: str) -> float:
    """A natural logarithm from the file's. Minus infinity would make 0 times it undefined."""
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not number < -NEVER:
        raise ValueError(f"expected a logarithm, found {text!r}")
    return LN_10 * (NEVER if number < -1e6 else number)


class _Reader:
    """Takes a file line by line. A `ValueError` says what is wrong with the last one."""

    def __init__(self) -> None:
        self.order: int | None = None  # of the current section, with 0 for the header
        self.ended = False
        self.promised: Counter[int] = Counter()
        self.seen: dict[Ngram, float] = {}
        self.backoffs: dict[Ngram, float] = {}
        self.word = cache(_word)

    def read(self, fields: Sentence) -> None:
        if not fields or self.ended:
            return
        if self.order and not fields[0].startswith("\\"):
            self.entry(fields, self.order)
        else:
            self.heading("".join(fields).lower())

    def heading(self, text: str) -> None:
        if self.order is None and text in ("iarpa", "qarpa"):
            raise ValueError("is in IRSTLM's own format; convert it with `compile-lm --text=yes`")
        if self.order is None:
            self.order = 0 if text == "\\data\\" else None
        elif size := re.fullmatch(r"ngram(\d+)=(\d+)", text):
            self.promised[int(size[1])] = int(size[2])
        elif text == f"\\{self.order + 1}-grams:":
            self.order += 1
        elif text == "\\end\\":
            self.ended = True
        else:
            raise ValueError(f"expected `ngram N=COUNT`, `\\{self.order + 1}-grams:` or `\\end\\`")

    def entry(self, fields: Sentence, n: int) -> None:
        if len(fields) not in (n + 1, n + 2):
            raise ValueError(f"expected a log-probability, {n} word(s) and perhaps a back-off")
        ngram, log_p = tuple(map(self.word, fields[1 : n + 1])), _logarithm(fields[0])
        if log_p > 0:
            raise ValueError(f"{fields[0]} is above 0, so it is not a log-probability")
        if ngram in self.seen:
            raise ValueError("this n-gram is listed twice")
        if n > 1 and ngram[:-1] not in self.seen:
            raise ValueError(f"its context, `{' '.join(fields[1:n])}`, is not listed")
        self.seen[ngram] = log_p
        if n > 1:
            self.backoffs.setdefault(ngram[:-1], 0.0)
        if len(fields) > n + 1 and (backoff := _logarithm(fields[-1])) and self.promised[n + 1]:
            self.backoffs[ngram] = backoff

    def model(self) -> LanguageModel:
        if self.order is None:
            raise ValueError("not an ARPA language model: it has no `\\data\\` line")
        if not self.ended:
            raise ValueError("has no `\\end\\` line; was it cut short?")
        found = Counter(map(len, self.seen))
        for n in sorted(found | self.promised):
            if found[n] != self.promised[n]:
                raise ValueError(f"has {found[n]} {n}-grams but its header says {self.promised[n]}")
        for marker in (START, END):
            if (marker,) not in self.seen:
                raise ValueError(f"has no unigram for {SPELLINGS[marker]}")
        self.seen.setdefault((UNKNOWN,), MISSING_UNKNOWN)
        return _with_composed_words(LanguageModel(self.seen, self.backoffs))


def _with_composed_words(model: LanguageModel) -> LanguageModel:
    """The model with its words spelt as in the text that we read, whose accents are composed.

    To KenLM, two Unicode forms of a word are two words. Then the composed one is the one that our
    text will meet, and the other keeps its spelling and its probabilities.
    """
    words = dict.fromkeys(ngram[0] for ngram in model.log_probabilities if len(ngram) == 1)
    originals: dict[Word, Word] = {}
    for word in words:
        if (plain := composed(word)) and plain not in words:
            originals.setdefault(plain, word)
    if not originals:
        return model
    new = {word: plain for plain, word in originals.items()}
    log_probabilities, backoffs = (
        {tuple(new.get(word, word) for word in ngram): value for ngram, value in table.items()}
        for table in (model.log_probabilities, model.backoffs)
    )
    return LanguageModel(log_probabilities, backoffs)
