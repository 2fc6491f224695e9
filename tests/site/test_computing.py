"""The Markdown extension that runs a page's Python."""

import markdown

FENCE = "```"


def convert(text):
    extensions = ["book.pages:Pages", "admonition", "tables", "pymdownx.superfences"]
    return markdown.markdown(text, extensions=extensions)


def build(code):
    return f"{FENCE}python build\n{code}\n{FENCE}\n"


def test_a_value_is_the_one_at_its_place_in_the_page():
    assert convert(f"{build('n = 1')}{{{{ n }}}}\n{build('n = 2')}{{{{ n }}}}").count("1") == 1


def test_pages_share_no_names(caplog):
    convert(build("secret = 1"))
    convert("{{ secret }}")
    assert "NameError" in caplog.text


def test_code_is_left_alone():
    assert convert(f"`{{{{ 1 + 1 }}}}`\n\n{FENCE}\n{{{{ 1 + 1 }}}}\n{FENCE}").count("1 + 1") == 2


def test_a_table_stays_inside_its_box():
    page = convert('!!! note\n\n    {{ table(["n"], [[1]]) }}')
    assert page.index("</table>") < page.index("</div>")


def test_a_word_stays_text():
    assert "<b>" not in convert('{{ word("<b>*x*</b>") }}')
    assert "<em>" not in convert('{{ word("<b>*x*</b>") }}')
