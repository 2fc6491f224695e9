"""Climb the hill of Model 3, 4 or 5, one move or swap at a time, from a start of your own."""

import re
from functools import lru_cache, partial
from math import exp, inf, prod
from typing import NamedTuple

from alignbook.alignment.vector import to_links
from alignbook.corpus import Alignment, Pair, with_null
from alignbook.errors import InputError
from alignbook.figures.charts import line_chart
from alignbook.figures.matrix import alignment_matrix
from alignbook.figures.svg import side_by_side
from alignbook.models import ibm1, ibm3, ibm4, ibm5
from alignbook.models.em import final
from alignbook.models.fertility import Parameters, word_factors
from alignbook.models.fertility_em import FertilityModel
from alignbook.models.fertility_search import cautious
from alignbook.models.hill_climbing import Climb, changed, climb, link_posteriors
from alignbook.models.lexicon import Emissions, emissions
from alignbook.models.protocol import Trained
from book.play import widget
from book.play.widget import Fields, View, quoted

MODELS = {"Model 3": ibm3.Model3, "Model 4": ibm4.Model4, "Model 5": ibm5.Model5}
PAIRS = """la puerta blanca no se abre | the white door does not open
la puerta se abre | the door opens
la flor no se abre | the flower does not open
una flor blanca | a white flower
una puerta | a door
no | not
se abre | open"""

CONTROLS = (
    widget.text_field(
        "pairs", "Pairs to learn from, as <code>x | y</code>. We climb on the first", PAIRS
    )
    + widget.text_field(
        "start", "The start: a position of y for each x word, 0 for NULL. Empty: the diagonal", ""
    )
    + widget.menu("model", "Model", MODELS, "Model 3")
    + widget.buttons(next="Next change", back="Back", leap="To the summit", restart="Reset")
)


class Hill(NamedTuple):
    """The first pair, and the trained model that gives each of its alignments a height."""

    model: FertilityModel
    pair: Pair
    t: Emissions
    theta: Parameters

    def height(self, a: Alignment) -> float:
        """The log-probability of the pair with this alignment."""
        return self.model.log_joint(self.pair, self.t, self.theta, a)


def view(fields: Fields, step: int | None, action: str) -> View:
    """Climb from the start, and show the step that the action leads to."""
    hill = _trained(fields["pairs"], fields["model"])
    top = climb(_start(fields["start"], hill), partial(hill.model.ratios, *hill[1:]))
    last = len(top.path) - 1
    step = widget.stepped(step, action, last, leap=last)
    (x, y), a = hill.pair, top.path[step]
    status = (
        f"<b>Step {step}.</b> {_gain(hill, top.path[step - 1], a)}" if step else "<b>The start.</b>"
    )
    status += _summit(hill, top) if step == last else ""
    lost = to_links(top.path[max(0, step - 1)]) - to_links(a)
    posteriors = link_posteriors(top, len(y)) if step == last else None
    heights = [(k, hill.height(b)) for k, b in enumerate(top.path[: step + 1])]
    picture = side_by_side(
        alignment_matrix(
            x, y, to_links(a), marks={"just left": lost}, posteriors=posteriors, first=1
        ),
        line_chart({fields["model"]: heights}, x_label="step", y_label="log p(x, a | y)"),
    )
    return View(status, picture, step, widget.dead_ends(step, last))


@lru_cache(maxsize=3)
def _trained(text: str, name: str) -> Hill:
    """The model at the start of its training: Model 1's lexicon, and counts of its best links."""
    corpus = widget.typed_corpus(text)
    before = Trained(ibm1.Model1(corpus), final(ibm1.train(corpus, 5)))
    model = MODELS[name](corpus, p1=0.05, smoothing=1)
    theta, (x, y) = model.start(before), corpus[0]
    return Hill(model, (x, y), cautious(emissions(x, y, theta.lexicon), y, theta), theta)


def _start(text: str, hill: Hill) -> Alignment:
    """The alignment that was typed, with or without commas and brackets, or else the diagonal."""
    (x, y), typed = hill.pair, re.findall(r"[^\s,()\[\]]+", text)
    positions = {str(i): i for i in range(len(y) + 1)}
    if typed and (len(typed) != len(x) or not set(typed) <= set(positions)):
        raise InputError(
            f"the start needs a number from 0 to {len(y)} for each x word, {len(x)} in all"
        )
    a = [positions[number] for number in typed] or [j * len(y) // len(x) + 1 for j in range(len(x))]
    if hill.height(a) == -inf:
        raise InputError(
            "the start is impossible: NULL may produce at most half of the words of x, "
            "and any other word at most 9"
        )
    return a


def _change(hill: Hill, a: Alignment, b: Alignment) -> str:
    """The move or swap that leads from `a` to `b`, in words."""
    x, given = hill.pair[0], with_null(hill.pair[1])
    j, *others = (j for j in range(len(a)) if a[j] != b[j])
    if others:
        return f"swap the links of {quoted(x[j])} and {quoted(x[others[0]])}"
    return f"move {quoted(x[j])} from {quoted(given[a[j]])} to {quoted(given[b[j]])}"


def _factor(ratio: float) -> str:
    return f"{ratio:,.0f}" if ratio >= 100 else f"{ratio:.3g}"


def _gain(hill: Hill, a: Alignment, b: Alignment) -> str:
    """A step, and what each part of the model thinks of it."""
    y = hill.pair[1]
    before, after = (word_factors(each, y, hill.t, hill.theta) for each in (a, b))
    ratios = [new / old for old, new in zip(before, after, strict=True)]
    whole = exp(hill.height(b) - hill.height(a))
    fertilities, lexicon = prod(ratios[: len(y) + 1]), prod(ratios[len(y) + 1 :])
    return (
        f"We {_change(hill, a, b)}. That multiplies the probability by {_factor(whole)}, "
        f"which is {_factor(lexicon)} from the lexicon, {_factor(fertilities)} from the "
        f"fertilities and NULL, and {_factor(whole / lexicon / fertilities)} from the places."
    )


def _summit(hill: Hill, top: Climb) -> str:
    neighbours = {change: ratio for change, ratio in top.neighbourhood.items() if change}
    if not neighbours:
        return " <b>This is a summit:</b> no move or swap is even plausible."
    best = max(neighbours, key=neighbours.__getitem__)
    return (
        " <b>This is a summit.</b> The best neighbour, in which we "
        f"{_change(hill, top.summit, changed(top.summit, best))}, has {_factor(neighbours[best])} "
        "times its probability. The shades are the counts that the E step would take."
    )
