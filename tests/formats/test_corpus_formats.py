import gzip
import json

import pytest

from alignbook.errors import InputError
from alignbook.formats.text import read_corpus, read_raw_corpus, read_sentences

PAIRS = [("sí , el niño", "yes , the boy"), ('dijo "no"', 'he said "no"')]
CLEAN = [(tuple(x.split()), tuple(y.split())) for x, y in PAIRS]
CSV = 'spanish,english\n"sí , el niño","yes , the boy"\n"dijo ""no""","he said ""no"""\n'


def lines(template, pairs=PAIRS):
    return "".join(template.format(x=x, y=y, n=n) + "\n" for n, (x, y) in enumerate(pairs, 1))


def tmx(units, doctype=""):
    return f'<?xml version="1.0"?>{doctype}\n<tmx version="1.4"><body>\n{units}</body></tmx>'


def unit(**languages):
    tuvs = (f'<tuv xml:lang="{code}"><seg>{text}</seg></tuv>' for code, text in languages.items())
    return f"<tu>{''.join(tuvs)}</tu>\n"


UNITS = "".join(unit(**{"ES": x, "en-GB": y}) for x, y in PAIRS)
JSONL = "".join(json.dumps({"id": 1, "translation": {"es": x, "en": y}}) + "\n" for x, y in PAIRS)


@pytest.mark.parametrize(
    ("name", "content", "columns"),
    [
        ("c.csv", CSV, None),
        ("c.CSV", "\ufeff" + CSV.replace("\n", "\r\n\r\n"), (1, 2)),
        ("c.csv.gz", gzip.compress(CSV.encode()), ["Spanish", "english"]),
        ("c.csv", CSV.replace("el niño", "el\nniño"), None),
        ("c.csv", "frase;phrase;\n" + lines("{x};{y};"), None),
        ("c.csv", ";Text (en);Text (es)\n" + lines("{n};{y};{x}"), ("text (es)", "text (en)")),
        ("c.csv", "no.;Text (en);Text (es)\n" + lines("{n};{y};{x}"), (3, 2)),
        ("c.txt", lines("{y}\t{x}\tCC-BY #{n}"), (2, 1)),
        ("c.tsv", "id\tes\ten\n" + lines("{n}\t{x}\t{y}"), ("es", "en")),
        ("c", lines("{x} ||| {y} ||| 0-0"), (1, 2)),
        ("c", lines("{n}\t{x} ||| {y}"), None),
        ("c.jsonl", JSONL + "\n", None),
        ("c.json", JSONL, ("es", "en")),
        ("c.jsonl", "\n".join(json.dumps({"b": y, "a": x, "n": 1}) for x, y in PAIRS), ("a", 1)),
        ("c.tmx", tmx(UNITS), None),
        ("c.tmx", tmx(UNITS).encode("utf-16"), ("es", "en")),
        ("c.tmx", tmx(UNITS, '<!DOCTYPE tmx SYSTEM "absent.dtd">'), None),
        ("c.tmx", tmx(UNITS.replace("niño", "<bpt>&lt;b></bpt><hi>ni&#241;</hi>o")), None),
        ("c.tmx", tmx(UNITS.replace("</tu>", unit(fr="a", es="b")[4:])), ("es", "en")),
    ],
)
def test_every_format_gives_the_clean_corpus(write, name, content, columns):
    assert read_corpus(write(name, content), columns=columns) == CLEAN


@pytest.mark.parametrize("columns", [None, (1, 2)])
@pytest.mark.parametrize(("name", "separator"), [("c.csv", ";"), ("c.tsv", "\t")])
@pytest.mark.parametrize("first", [("es", "en"), ("Hola", "Hello"), ("la casa", "the house")])
def test_the_caller_settles_what_the_first_row_is(write, name, separator, first, columns):
    file = write(name, lines("{x}" + separator + "{y}", [first, *PAIRS]))
    assert read_raw_corpus(file, columns=columns, header=True) == PAIRS
    assert read_raw_corpus(file, columns=columns, header=False) == [first, *PAIRS]


def test_a_first_pair_may_lack_y(write):
    assert read_raw_corpus(write("c", "sí\t\n" + lines("{x}\t{y}"))) == [("sí", ""), *PAIRS]
    assert read_raw_corpus(write("c.csv", "sí,\nno,no\n"), header=False)[0] == ("sí", "")


def test_a_header_that_cannot_apply_is_refused(write):
    file = write("c.csv", CSV)
    with pytest.raises(InputError, match="with --no-header, give --columns as numbers"):
        read_corpus(file, columns=("spanish", "english"), header=False)
    with pytest.raises(InputError, match="x:1: --header is for tables"):
        read_corpus(write("x", "es\na\n"), write("y", "en\nb\n"), header=True)
    with pytest.raises(InputError, match="header: expected True, False or None"):
        read_corpus(file, header="infer")


@pytest.mark.parametrize("template", ["<s snum=000{n}> {x} </s>", "{n}\t{x}"])
def test_ids_are_not_words(write, template):
    x, y = write("x", lines(template)), write("y", lines(template.replace("{x}", "{y}")))
    assert read_corpus(x, y) == CLEAN
    assert read_sentences(x) == [x for x, _ in CLEAN]
    with pytest.raises(InputError, match=r"y:2: has sentence 0*3 where .*x has 0*2"):
        read_corpus(x, write("y", y.read_text("utf-8").replace("2", "3")))


def test_a_number_and_a_tab_on_one_line_only_is_text(write):
    assert read_sentences(write("x", "1\tgeneral\nel niño\n"))[0] == ("1", "general")


def test_a_column_of_each_of_two_files(write):
    x, y = write("x", lines("s{n}\t{x}")), write("y", lines("s{n}\ten\t{y}"))
    assert read_corpus(x, y, columns=(2, 3)) == CLEAN
    with pytest.raises(InputError, match=r"x:1: has tab-separated columns: 1 's1', .* --columns"):
        read_corpus(x, y)


def test_a_missing_language_is_an_empty_side(write):
    file = write("c.tmx", tmx(unit(**{"en-GB": "now"}) + UNITS))
    assert read_corpus(file) == [((), ("now",)), *CLEAN]


def test_raw_strings_keep_their_spelling_and_spaces(write):
    assert read_raw_corpus(write("c", " E\u0301l  \tb\n")) == [(" E\u0301l  ", "b")]


LAUGHS = '<!DOCTYPE tmx [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]>'
OUTSIDE = '<!DOCTYPE tmx [<!ENTITY b SYSTEM "other.txt">]>'


@pytest.mark.parametrize(
    ("name", "content", "columns", "message"),
    [
        ("c", lines("{x}\t{y}\tCC"), None, ":1: has 3 columns: 1 'sí , el niño', .* --columns"),
        ("c", "Report\t\n\t\n" + lines("{x}\t{y}"), None, ":1: has only one cell"),
        ("c", "Report\t\nes\ten\n" + lines("{x}\t{y}"), None, ":1: has only one cell"),
        ("c", lines("{n}\t{x}"), None, ":1: has ids, not x"),
        ("c", lines("{x}\t{y}"), (1, 3), ":1: has no column 3"),
        ("c", "es\ten\n" + lines("{x}\t{y}"), None, ":1: this row looks like a header: 1 'es'"),
        ("c", "#\tA b\tC\n" + lines("{n}\t{x}\t{y}"), (2, 3), "looks like a header: .* --header"),
        ("c", "<s snum=1> a\t<s snum=1> b </s>", None, ":1: expected `<s snum=N> sentence </s>`"),
        ("c.csv", CSV.partition("\n")[2], None, ":1: this row looks like a pair"),
        ("c.csv", CSV.partition("\n")[2], (1, 2), "if it is a pair give --no-header"),
        ("c.csv", "Hola,Hello\nhola Ana,hello Ann\n", (1, 2), ":1: this row looks like a pair"),
        ("c", "\n" * 1000 + "a\tb\n", None, ":1001: is the first row"),
        ("c.csv", "Report,\n" + CSV, None, ":1: has only one cell; if it is a title"),
        ("c.csv", "gato,cat\nperro,dog\n", None, ":1: this row looks like a pair"),
        ("c.csv", CSV + "sí, ya,yes\n", (1, 2), ":4: expected 2 columns, found 3"),
        ("c.csv", CSV + '"a,b\nc,d\n', None, ":4: not a row of CSV"),
        ("c.csv", CSV, ("es", "en"), "no column 'es'; its columns are 1 'spanish', 2 'english'"),
        ("c.jsonl", JSONL + "{", None, ":3: expected JSON Lines"),
        ("c.jsonl", "[" * 10**5, None, ":1: expected JSON Lines"),
        ("c.jsonl", '{"es": ["a"], "en": "b"}', None, ":1: 'es' should be a string"),
        ("c.jsonl", r'{"es": "\ud800", "en": "b"}', None, ":1: 'es' has an escape"),
        ("c.tmx", tmx(UNITS + unit(fr="a")), None, "3 columns: 1 'es', 2 'en-gb', 3 'fr'"),
        ("c.tmx", tmx(UNITS + unit(**{"en-US": "a"})), ("es", "en"), "more than one column 'en'"),
        ("c.tmx", tmx(unit(es="&b;", en="a"), LAUGHS), None, ":1: the entity &a; is not expanded"),
        ("c.tmx", tmx(unit(es="&b;", en="a"), OUTSIDE), None, ":1: the entity &b;"),
        ("c.tmx", tmx(unit(es="&b;"), '<!DOCTYPE tmx SYSTEM "a">'), None, ":3: the entity &b;"),
        ("c.tmx", tmx(UNITS)[:-3], None, ":5: not well-formed XML"),
        ("c.tmx", tmx("<hi>" * 200), None, "nested over 100 deep"),
        ("c.tmx", tmx(unit(es="a" * 5_000_001)), None, "characters in one sentence"),
        ("c.tmx", tmx("<!--" + "a" * 7_000_000), None, "characters in one tag"),
        ("c.xml", tmx(UNITS), None, "is TMX, which is read if the file's name ends in .tmx"),
        ("c.txt", JSONL, None, "is JSON Lines"),
        ("c.po", '# a\nmsgid "a"\nmsgstr "b"\n', None, r"is a gettext \(PO\) catalogue"),
        ("c.xlf", '<?xml version="1.0"?>\n<xliff>', None, "is XLIFF"),
        ("c.sgm", '<refset setid="a">\n<doc>', None, "is SGML"),
        ("c.srt", "1\n00:00:01,000 --> 00:00:02,000\na", None, "is subtitles"),
        ("c.xlsx", b"PK\3\4\0", None, "is an Excel workbook"),
        ("c", "a\tb\n", "ab", "columns: expected two numbers from 1"),
        ("c", "a\tb\n", (0, 1), "columns: expected a whole number from 1"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_names_the_cause(write, name, content, columns, message):
    with pytest.raises(InputError, match=message):
        read_corpus(write(name, content), columns=columns)


@pytest.mark.parametrize(
    "text",
    ["我今天早上喝了一杯茶", "住手\uff01", "猫在睡觉", "コーヒーを飲みます", "ฉันชอบกินข้าวผัดมาก"],
)
def test_text_without_spaces_is_refused(write, text):
    with pytest.raises(InputError, match=r":2: has no spaces .* prepare --rule characters"):
        read_corpus(write("c", f"\n{text} ||| a b c\n"))


@pytest.mark.parametrize(
    "text",
    [
        "中华人民共和国 于 1949 年 成立 。",
        "インターナショナル スクール です",
        "ฉัน ชอบ กิน ข้าวผัด",
        "the proverb 三人行必有我师 is old",
    ],
)
def test_long_words_are_not_taken_for_it(write, text):
    assert read_sentences(write("x", text)) == [tuple(text.split())]
