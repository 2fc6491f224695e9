"""Translations and their references, as BLEU takes them."""

from collections.abc import Sequence

from alignbook.corpus import Sentence
from alignbook.errors import InputError
from alignbook.formats.sentences import Line, check_same_ids
from alignbook.formats.text import File, common_length, composed, sentence_lines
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
    lines = [sentence_lines(file, encoding, _ONE_FILE_EACH) for file in files]
    for file, its_lines in zip(references, lines[len(systems) :], strict=True):
        _refuse_several_on_a_line(its_lines, file)
    texts = [[TOKENIZERS[tokenize](composed(line.text)) for line in each] for each in lines]
    length = common_length(*zip(files, texts, strict=True))
    for file, its_lines, text in zip(files, lines, texts, strict=True):
        check_same_ids(lines[0], its_lines, str(files[0]), str(file))
        refuse_unsegmented(text, str(file))
    hypotheses, correct = texts[: len(systems)], texts[len(systems) :]
    if not any(map(any, correct)):
        raise InputError(f"{references[0]}: has no sentences")
    present = [[text[n] for text in correct if text[n]] or [[]] for n in range(length)]
    return [text[:length] for text in hypotheses], present


def _refuse_several_on_a_line(lines: Sequence[Line], file: File) -> None:
    """A tab between two runs of words may separate references. One after a bullet does not."""
    for line in lines:
        if "\t" in line.text and sum(" " in cell.strip() for cell in line.text.split("\t")) > 1:
            raise InputError(f"{file}:{line.number}: has several references; {_ONE_FILE_EACH}")
