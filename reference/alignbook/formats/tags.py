"""The tags of a text, from a file with a line of tags for each sentence, or from CoNLL-U.

A treebank or a tagger seldom splits words just as our text does. So the words of CoNLL-U are
matched with ours letter by letter, and each of ours takes the tag that covers most of it.
"""

import re
import unicodedata
from collections.abc import Sequence
from itertools import islice
from statistics import mode

from alignbook.corpus import Sentence, Word
from alignbook.errors import InputError
from alignbook.formats.conllu import ConlluSentence, conllu_sentences, looks_like_conllu
from alignbook.formats.text import File, read_lines
from alignbook.inputs import Tagged, as_tagged, tokens
from alignbook.models.tagger import UNTAGGED, Tag, own_tags
from alignbook.morphology.arabic import unvowelled
from alignbook.work import Report, silent

_WORD_AND_TAG = re.compile(r"(.+)[/_|](.+)")


def letters(word: Word) -> str:
    """The letters and digits of a word, without case or accents.

    Examples:
        >>> letters("¿Dónde?"), letters("5,000")
        ('donde', '5000')
    """
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", unvowelled(word)).casefold()))


def as_written(sentence: ConlluSentence) -> Tagged:
    """The sentence with each multiword token in place of its words, and tagged as the longest."""
    words, tags = list(sentence.words), list(sentence.words.tags)
    for form, start, end in reversed(sentence.multiwords):
        longest = max(range(start, end), key=lambda i: len(letters(sentence.words[i])))
        words[start:end], tags[start:end] = [form], [sentence.words.tags[longest]]
    return Tagged(words, tags)


def matched_tags(words: Sentence, other: Tagged) -> list[Tag] | None:
    """Tags for `words` from another way of splitting the same letters, or `None` if they differ.

    Examples:
        >>> matched_tags(["we've"], Tagged(["We", "'ve", "!"], ["PRON", "AUX", "PUNCT"]))
        ['PRON']
    """
    ours, theirs = list(map(letters, words)), list(map(letters, other))
    if "".join(ours) != "".join(theirs):
        return None
    each_letter = (tag for word, tag in zip(theirs, other.tags, strict=True) for _ in word)
    punctuation = dict(zip(other, other.tags, strict=True))
    return [
        mode(islice(each_letter, len(spelling))) if spelling else punctuation.get(word, UNTAGGED)
        for word, spelling in zip(words, ours, strict=True)
    ]


def conllu_tags(words: Sentence, sentence: ConlluSentence, file: File) -> Sequence[Tag]:
    """The tags of `words`: by their letters or, for stems and the like, by their positions."""
    splittings = sentence.words, as_written(sentence)
    for other in splittings:
        if (tags := matched_tags(words, other)) is not None:
            return tags
    for other in splittings:
        if len(other) == len(words):
            return other.tags
    raise InputError(
        f"{file}:{sentence.line}: has {len(sentence.words)} words, {_opening(sentence.words)}, "
        f"but the corpus has {len(words)} others, {_opening(words)}"
    )


def _opening(words: Sentence) -> str:
    return repr(" ".join(words[:6]) + " ..." * (len(words) > 6))


def read_tags(
    file: File, sentences: Sequence[Sentence], encoding: str = "utf-8", report: Report = silent
) -> list[Sentence]:
    """The sentences with their tags. The file may stop early, and leave the rest without."""
    lines = read_lines(file, encoding)
    read = _from_conllu if looks_like_conllu(lines) else _from_lines
    tagged = read(lines, sentences, file)
    if all(tag == UNTAGGED for sentence in tagged for tag in own_tags(sentence)):
        raise InputError(f"{file}: has no tags")
    if any(rest := sentences[len(tagged) :]):
        report(f"{file}: tags the first {len(tagged):,} of {len(sentences):,} sentences")
    return [*tagged, *rest]


def _from_lines(lines: Sequence[str], sentences: Sequence[Sentence], file: File) -> list[Sentence]:
    rows = list(map(tokens, lines))
    tagged = [
        as_tagged(words, _without_words(tags, words), f"{file}:{number}")
        for number, (words, tags) in enumerate(zip(sentences, rows, strict=False), 1)
    ]
    if any(rows[len(sentences) :]):
        raise InputError(f"{file} has {len(rows)} lines but the corpus has {len(sentences)}")
    if any(rows) and all(row == tuple(s) for row, s in zip(rows, sentences, strict=False) if row):
        raise InputError(f"{file}: has the words of the corpus, and not their tags")
    return tagged


def _without_words(tags: Sequence[Tag], words: Sentence) -> Sequence[Tag]:
    """The tags alone, if each follows its own word, as in `casa/NOUN`."""
    found = list(filter(None, map(_WORD_AND_TAG.fullmatch, tags)))
    if len(found) == len(tags) and [f[1].lower() for f in found] == [w.lower() for w in words]:
        return [f[2] for f in found]
    return tags


def _from_conllu(lines: Sequence[str], sentences: Sequence[Sentence], file: File) -> list[Sentence]:
    """CoNLL-U cannot hold an empty sentence, so one in the corpus may have no partner."""
    found, tagged = list(conllu_sentences(lines, file))[::-1], []
    for words in sentences:
        if not found:
            break
        if words or not any(map(letters, found[-1].words)):
            words = as_tagged(words, conllu_tags(words, found.pop(), file), str(file))
        tagged.append(words)
    if found:
        raise InputError(f"{file}:{found[-1].line}: the corpus ends before this sentence")
    return tagged
