"""Translations and their references, as BLEU takes them."""

from collections.abc import Sequence

from alignbook.corpus import Sentence
from alignbook.errors import InputError
from alignbook.formats.sentences import Side, check_same_ids
from alignbook.formats.text import File, common_length, composed, read_side
from alignbook.morphology.scripts import refuse_unsegmented
from alignbook.translation.tokenizers import TOKENIZERS

_ONE_FILE_EACH = "give each set of references or translations as a file of its own, without tabs"


def read_translations(
    systems: Sequence[File],
    references: Sequence[File],
    encoding: str = "utf-8",
    tokenize: str = "none",
) -> tuple[list[Sequence[Sentence]], Sequence[Sequence[Sentence]]]:
    """Each system's translations, and each sentence's references, cut into words by `tokenize`.

    A blank reference is left out, unless the sentence has no other.
    """
    files = [*systems, *references]
    sides = [read_side(file, encoding, _ONE_FILE_EACH) for file in files]
    for side in sides[len(systems) :]:
        _refuse_several_on_a_line(side)
    texts = [[TOKENIZERS[tokenize](composed(text)) for text in side.texts] for side in sides]
    length = common_length(*zip(files, texts, strict=True))
    for side, text in zip(sides, texts, strict=True):
        check_same_ids(sides[0], side)
        refuse_unsegmented(text, side.file)
    hypotheses, correct = texts[: len(systems)], texts[len(systems) :]
    if not any(map(any, correct)):
        raise InputError(f"{references[0]}: has no sentences")
    present = [[text[n] for text in correct if text[n]] or [[]] for n in range(length)]
    return [text[:length] for text in hypotheses], present


def _refuse_several_on_a_line(side: Side) -> None:
    """A tab between two runs of words may separate references. One after a bullet does not."""
    for number, text in zip(side.numbers, side.texts, strict=True):
        if "\t" in text and sum(" " in cell.strip() for cell in text.split("\t")) > 1:
            raise InputError(f"{side.file}:{number}: has several references; {_ONE_FILE_EACH}")
