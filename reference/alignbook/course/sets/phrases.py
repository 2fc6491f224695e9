"""Set 4: symmetrization and phrases."""

from random import Random
from typing import Any

from alignbook.alignment import aer
from alignbook.corpus import NULL, pairs
from alignbook.course import tasks
from alignbook.course.coding import Bug, Debug, Implement
from alignbook.course.exercise import Exercise
from alignbook.course.hand import ByHand, Problem
from alignbook.course.prose import corpus_table, table
from alignbook.course.solutions import phrases as solutions
from alignbook.formats.links import format_links, parse_links
from alignbook.oracle.catalogue import TASKS
from alignbook.oracle.tasks import samples
from alignbook.oracle.tasks.aer import AER, FORMULA, GRADES, POOLED
from alignbook.oracle.tasks.extraction import EXTRACTION
from alignbook.oracle.tasks.phrases import PHRASES
from alignbook.phrases import consistency, weights

GROW = TASKS["grow-diag-final-and"]


def _error_rate(random: Random) -> Problem:
    def some(length: int) -> set[tuple[int, int]]:
        return samples.links(random, length, length) or {(0, 0)}

    links, sure, more = ([some(3), some(6)] for _ in range(3))
    possible = [p - s for p, s in zip(more, sure, strict=True)]

    def answers(**changes: Any) -> list[float]:
        def measured(**formula: Any) -> float:
            return float(AER.reference(links, sure, possible, **changes | formula))

        return [measured(formula=aer.precision), measured(formula=aer.recall), measured()]

    columns = (
        [f"`{format_links(a)}`" if a else "none" for a in c] for c in (links, sure, possible)
    )
    rows = zip(["Our links", "Sure", "Possible, but not sure"], columns, strict=True)
    given = table(["Links", "Pair 1", "Pair 2"], ([name, *row] for name, row in rows))
    names = ["precision", "recall", "alignment error rate"]
    return Problem(given, [f"What is the {name} of the whole corpus?" for name in names], answers)


def _four_scores(random: Random) -> Problem:
    """The pair that is asked about occurs once, so there is no choice of links inside it."""
    others = [
        ("a | P Q", "0-0 0-1"),
        ("a c | P Q", "0-0 1-1"),
        ("c b | Q P", "0-0 1-1"),
        ("a b | P", "0-0"),
        ("a b | R", "0-0 1-0"),
        ("b c | P Q", "0-0 0-1"),
        ("a b | Q R", "0-1 1-0"),
        ("c | P Q", "0-1"),
        ("a b | R P", "0-1 1-0"),
    ]
    first = ("a b | P Q", random.choice(["0-0 0-1", "0-0 0-1 1-1", "0-0 1-0", "0-1 1-0 1-1"]))
    lines, written = zip(first, *random.sample(others, 3), strict=True)
    corpus, links = pairs(*lines), list(map(parse_links, written))

    def answers(**changes: Any) -> list[float]:
        return list(PHRASES.reference(corpus, links, 2, **changes)["a b"]["P Q"].values())

    x, y = r"\textit{a b}", r"\textit{P Q}"
    names = "p", r"\operatorname{lex}"
    questions = [rf"What is ${f}({u} \mid {v})$?" for u, v in ((x, y), (y, x)) for f in names]
    return Problem(corpus_table(corpus, Links=[f"`{a}`" for a in written]), questions, answers)


EXERCISES: list[Exercise] = [
    ByHand(
        "4a",
        "error-rate",
        "How good are these links?",
        minutes=10,
        goal="Score links against gold links of two grades.",
        reading=["symmetrization: Measuring links"],
        text="Here are an aligner's links for a corpus of two pairs, and the gold links.",
        hints=[
            r"You need four counts: $|A|$, $|S|$, $|A \cap S|$ and $|A \cap P|$. Sure links belong "
            "to $P$ as well.",
            "Add each count over both pairs before you divide. Precision is measured against $P$, "
            "and recall against $S$.",
        ],
        pose=_error_rate,
        mistakes=tasks.mistakes_in(AER, GRADES, FORMULA, POOLED),
        traps=["aer-averaged", "sure-not-possible", "possible-ignored", "possible-taken-as-sure"],
    ),
    Debug(
        "4b",
        "broken-scorer",
        "A scorer that cannot be trusted",
        minutes=10,
        goal="Check the instrument before you measure with it.",
        reading=["symmetrization: Measuring links"],
        text="""
            Each argument has a set of links for each pair: the aligner's, the sure gold links, and
            the gold links that are possible but not sure. This program should return the corpus's
            alignment error rate.
        """,
        hints=[
            "What should links score that are exactly the sure ones? And the sure ones with all "
            "the possible ones? Try both.",
            "If it is right on every single pair, try two pairs of very different lengths.",
        ],
        task=AER,
        solution=solutions.error_rate,
        formulas=[aer.alignment_error_rate],
        example=([{(0, 0), (1, 1), (2, 0)}], [{(0, 0), (2, 2)}], [{(1, 1)}]),
        bugs=[
            Bug("sure-not-possible", "p = possible[n] | s", "p = possible[n]"),
            Bug("possible-taken-as-sure", "s = sure[n]", "s = sure[n] | possible[n]"),
            Bug(
                "aer-averaged",
                "sum(credits) / sum(chances)",
                "sum(c / n if n else 1 for c, n in zip(credits, chances)) / len(links)",
            ),
        ],
    ),
    Implement(
        "4c",
        "grow",
        "Grow-diag-final-and",
        minutes=35,
        goal="Combine two lopsided alignments into one good one.",
        reading=["symmetrization: Two half-right answers", "symmetrization: Growing"],
        text="""
            You get one pair's links from the two directions. Both are already written `(j, i)`,
            with the $x$ position first. A word is *unaligned* while no chosen link has it. Return
            the set of links that these steps choose:

            1. Choose the links that both directions have.
            2. Add any link of either direction that is one of the eight neighbours of a chosen
               link, if at least one of its two words is unaligned. Repeat until none can be added.
            3. Go through the links of `y_given_x` and then those of `x_given_y`, and add each one
               whose words are both unaligned.

            Each addition takes effect at once, so the result can depend on the order in which you
            try the links. Every order is accepted.
        """,
        hints=[
            "Keep a set of aligned $x$ positions and another of aligned $y$ positions, and update "
            "both whenever you add a link.",
            "Loop over a sorted copy, since a set cannot change while you loop over it. Put a "
            "`while` round the pass, and leave it when a pass adds nothing.",
            "Step 2 has `or`, and step 3 has `and`. Step 3 needs no neighbour.",
        ],
        task=GROW,
        solution=solutions.grow_diag_final_and,
        allowed=[convention.name for convention in GROW.conventions],
        example=({(0, 0), (0, 1), (3, 3)}, {(0, 0), (1, 2), (4, 0)}),
    ),
    Implement(
        "4d",
        "extract",
        "Phrase pairs",
        minutes=30,
        goal="Find every box that respects the links.",
        reading=["phrases: Boxes that respect the links", "phrases: Finding them all"],
        text="""
            A link `(j, i)` joins `x[j]` to `y[i]`. A box is a run $J$ of positions in $x$ with a
            run $I$ of positions in $y$. It is consistent with the links $A$ if some link lies
            inside it, and no link has just one end in it.
            Return the set of the consistent boxes that have at most `max_length` words on each
            side, each as a tuple of two strings. The sentences are short.
        """,
        hints=[
            "Trying every box is quick enough here, and hard to get wrong. Unaligned words then "
            "need no code of their own.",
            "For a box and a link, ask whether `j` is inside and whether `i` is. The two answers "
            "must agree for every link, and be yes for at least one.",
            "A run `x[start:end]` has `end - start` words, and `end` may be `len(x)`.",
        ],
        task=EXTRACTION,
        solution=solutions.phrase_pairs,
        formulas=[consistency.is_consistent],
        example=(["puerta", "se", "abre"], ["door", "opens"], {(0, 0), (2, 1)}, 2),
    ),
    ByHand(
        "4e",
        "four-scores",
        "One line of a phrase table",
        minutes=25,
        goal="Follow a phrase pair from the links to its four scores.",
        reading=[
            "phrases: How likely is a translation?",
            "phrases: A second opinion from the words",
        ],
        text="""
            Extract the phrase pairs of at most two words a side from this corpus, and score the
            pair *a b*, *P Q*. Each letter is a word. A link is written `x-y`, counting from 0. For
            the word probabilities $w$, a word with no link, on either side, counts as linked to
            NULL.
        """,
        hints=[
            "For the two probabilities, list only the extracted pairs that have *P Q* as their $y$ "
            "phrase or *a b* as their $x$ phrase. An unaligned word may be in a phrase or not.",
            "For the weights, make one table of link counts for the whole corpus, with a row and "
            r"a column for NULL. $w(u \mid v)$ divides by the total of $v$, and $w(v \mid u)$ by "
            "that of $u$.",
            "A weight has a factor for each word left of the bar: the mean of $w$ over that word's "
            "links in pair 1, or its $w$ given NULL if it has none.",
        ],
        pose=_four_scores,
        mistakes=PHRASES.mistakes,
        traps=["no-widening"],
    ),
    Implement(
        "4f",
        "lexical-weight",
        "A second opinion from the words",
        minutes=15,
        goal="Score a phrase pair that was seen only once.",
        reading=["phrases: A second opinion from the words"],
        text=r"""
            Here `x` and `y` are the two phrases, as lists of words, and a link `(j, i)` joins
            `x[j]` to `y[i]`. `w[v][u]` is $w(u \mid v)$, with `None` for NULL, and every entry that
            you need is there. Return the lexical weight. $A_j$ is the set of $y$ positions that are
            linked to $j$. If it is empty, that word's factor is $w(x_j \mid \text{NULL})$.
        """,
        hints=[
            "There is exactly one factor for each word of `x`, whether it has no link or three.",
            "For each `j`, first list `[y[i] for k, i in links if k == j]`. If that is empty, use "
            "`[None]`. Then take the mean.",
        ],
        task=tasks.LEXICAL_WEIGHT,
        solution=solutions.lexical_weight,
        formulas=[weights.lexical_weight],
        example=(
            ["al", "ya"],
            ["to", "the"],
            {(0, 0), (0, 1)},
            {"to": {"al": 0.2}, "the": {"al": 0.6}, NULL: {"ya": 0.5}},
        ),
    ),
]
