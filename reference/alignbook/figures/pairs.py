"""For every picture of one sentence pair: checking its input, and describing it in words."""

from collections.abc import Iterable, Mapping

from alignbook.corpus import LinkPosteriors, Links, Sentence, with_null
from alignbook.errors import InputError
from alignbook.figures.arguments import number_rows
from alignbook.figures.words import shortened
from alignbook.inputs import as_links
from alignbook.models.lexicon import Posteriors
from alignbook.probability import first_best


def check_links(x: Sentence, y: Sentence, *sets: Links) -> None:
    """Refuse a link that points outside the pair."""
    for j, i in (link for links in sets for link in links):
        if not (0 <= j < len(x) and 0 <= i < len(y)):
            raise InputError(
                f"link {j}-{i} is outside a pair of {len(x)} and {len(y)} words; links count from 0"
            )


def posterior_rows(
    x: Sentence, y: Sentence, posteriors: Posteriors | LinkPosteriors | None
) -> Posteriors | None:
    """A row of posteriors for each word of `x`, from such rows or from a dictionary by link."""
    if posteriors is None:
        return None
    if isinstance(posteriors, Mapping):
        check_links(x, y, as_links(posteriors.keys(), "posteriors"))
        posteriors = [[posteriors.get((j, i), 0) for i in range(len(y))] for j in range(len(x))]
    rows = number_rows(posteriors, "posteriors")
    widths = {len(row) for row in rows}
    if len(rows) != len(x) or not (widths <= {len(y)} or widths == {len(y) + 1}):
        raise InputError(
            f"posteriors need {len(x)} rows of {len(y)} numbers, or of {len(y) + 1} with NULL"
        )
    if not all(0 <= p <= 1 + 1e-9 for row in rows for p in row):
        raise InputError("posteriors must lie between 0 and 1")
    return rows


def null_columns(y: Sentence, posteriors: Posteriors | None) -> int:
    """1 if the rows of `posteriors` begin with NULL, and otherwise 0."""
    return len(posteriors[0]) - len(y) if posteriors else 0


def quoted(words: Sentence) -> str:
    """The words between quotation marks."""
    return f"“{' '.join(map(shortened, words))}”"


def listed(x: Sentence, y: Sentence, links: Links) -> str:
    """The links as pairs of words.

    Examples:
        >>> listed(["la", "casa"], ["the", "house"], {(0, 0), (1, 1)})
        'la – the, casa – house'
    """
    return ", ".join(f"{shortened(x[j])} – {shortened(y[i])}" for j, i in sorted(links))


def describe(
    kind: str, x: Sentence, y: Sentence, posteriors: Posteriors | None, facts: Iterable[str]
) -> str:
    """A text alternative: the two sentences, the facts given, and each word's likeliest link."""
    said = [f"{kind} of {quoted(x)} and {quoted(y)}.", *facts]
    if posteriors and posteriors[0]:
        given = with_null(y)[-len(posteriors[0]) :]
        best = (
            f"{shortened(word)} – {shortened(given[first_best(row)])} {float(max(row)):.2f}"
            for word, row in zip(x, posteriors, strict=True)
        )
        said.append(f"Highest posteriors: {', '.join(best)}.")
    return " ".join(said if len(said) > 1 else [*said, "No links."])
