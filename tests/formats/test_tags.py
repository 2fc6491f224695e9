"""Files of tags, and CoNLL-U."""

import pytest

from alignbook.errors import InputError
from alignbook.formats.tags import read_tags
from alignbook.models.tagger import own_tags


def conllu(*rows):
    """Lines of CoNLL-U from `ID|FORM|UPOS`. Other rows stay as they are."""
    return "".join(
        "{}\t{}\t_\t{}\t_\t_\t_\t_\t_\t_\n".format(*row.split("|")) if "|" in row else f"{row}\n"
        for row in rows
    )


TREEBANK = conllu(
    *["# newdoc", "", "# text = Dáselo al niño.", "1-3|Dáselo|_", "1|Da|VERB", "2|se|PRON"],
    *["3|lo|PRON", "4-5|al|_", "4|a|ADP", "5|el|DET", "6|niño|NOUN", "7|.|PUNCT", "", ""],
    *["0.1|son|AUX", "1|#|SYM", "2|10 000|NUM", "2.1|son|AUX", "3|más|ADV"],
)


@pytest.fixture
def read(tmp_path):
    def read(text, *sentences):
        (tmp_path / "tags").write_bytes(text.encode())
        found = read_tags(tmp_path / "tags", [sentence.split() for sentence in sentences])
        assert tuple(map(" ".join, found)) == sentences
        return [" ".join(own_tags(sentence)) for sentence in found]

    return read


@pytest.mark.parametrize("text", ["N V\n\nA\n", "\ufeffN\tV \r\n\r\n A\r\n\r\n\r\n\r\n"])
def test_lines_of_tags_may_skip_sentences_and_stop_early(read, text):
    assert read(text, "a b", "c d", "e", "f") == ["N V", "_ _", "A", "_"]


@pytest.mark.parametrize(
    ("sentence", "tags"),
    [
        ("Da se lo a el niño .", "VERB PRON PRON ADP DET NOUN PUNCT"),
        ("Dáselo al niño .", "VERB DET NOUN PUNCT"),
        ("dáselo al niño", "VERB DET NOUN"),
        ("Dáselo al niño.", "VERB DET NOUN"),
        ("dar se lo a el niñ .", "VERB PRON PRON ADP DET NOUN PUNCT"),
        ("dás al niñ .", "VERB DET NOUN PUNCT"),
    ],
)
def test_conllu_tags_the_words_however_the_corpus_splits_them(read, sentence, tags):
    assert read(TREEBANK, sentence, "", "# 10 000 más") == [tags, "", "SYM NUM NUM ADV"]


def test_a_tag_may_follow_its_word(read):
    text = "1/2/NUM Casa/N\nla_DET\nN_SG V|3\n"
    assert read(text, "1/2 casa", "la", "a b") == ["NUM N", "DET", "N_SG V|3"]


def test_clitics_that_a_treebank_splits_off_take_the_tag_of_their_host(read):
    text = conllu("1|و|CCONJ", "2|كَتَبَ|VERB", "3|ه|PRON", "4|.|PUNCT", "", "1|!|PUNCT")
    assert read(text.replace("\n", "\r\n"), "وكتبه", "") == ["VERB", ""]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("N V\nN V\n", "tags:2: 2 tags for a sentence of 1 words"),
        ("N V\nN\nN\n", "has 3 lines but the corpus has 2"),
        ("\n", "has no tags"),
        ("a b\nc\n", "has the words of the corpus"),
        (conllu("1|a|_", "2|b|_"), "has no tags"),
        (conllu("1|z|N"), "tags:1: has 1 words, 'z', but the corpus has 2 others, 'a b'"),
        (conllu("1|a|N", "2|b|V", "1|c|N"), "tags:3: expected word 3, found 1"),
        (conllu("1|a|N", "2 b _ V"), "tags:2: CoNLL-U has 10 columns"),
        ("1 a _ N _ _ _ _ _ _", "tags:1: CoNLL-U has 10 columns"),
        (conllu("1|a|N", "two|b|V"), "tags:2: expected a word's number"),
        (conllu("1-3|ab|_", "1|a|N", "2|b|V"), "tags:1: .* range"),
        (conllu("1|ab|N", "", "1|c|N", "", "1|d|N"), "tags:5: the corpus ends before"),
    ],
)
def test_a_fault_is_named_with_its_line(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text, "a b", "c")
