"""Set 8: Models 3, 4 and 5."""

import math
from fractions import Fraction
from random import Random
from typing import Any

from alignbook.corpus import NULL
from alignbook.course.coding import Bug, Debug, Implement
from alignbook.course.exercise import Exercise
from alignbook.course.hand import ByHand, Problem
from alignbook.course.prose import paragraphs, table
from alignbook.course.solutions import fertility as solutions
from alignbook.oracle.tasks.fertility import MODEL3, MODEL4, MODEL5

TABLES = r"""
    Positions count from 1. The list `a` has the position in $y$ of each word of $x$, or 0 for NULL.
    `lexicon[v][u]` is $p(u \mid v)$, with `None` for NULL, and `fertility[v][phi]` is the chance
    that `v` produces `phi` words. NULL inserts a word with probability `p1`. Return the natural
    logarithm of $p(x, a \mid y)$, which is never 0. Rows of the tables need not add up to 1.
"""

PAIR = (
    ["se", "abre"],
    [2, 2],
    ["does", "open"],
    {NULL: {"se": 0.9, "abre": 0.1}, "open": {"se": 0.4, "abre": 0.6}},
    {"does": (0.8, 0.2, 0.0), "open": (0.1, 0.5, 0.4)},
    0.1,
)
CLASSES = {"se": "P", "abre": "V", "does": "V", "open": "V"}


def _one_move(random: Random) -> Problem:
    def row(*choices: tuple[int, ...]) -> list[Any]:
        return [Fraction(n, 4) for n in random.sample(random.choice(choices), 3)]

    x, y, p1 = ["a", "b", "c"], ["P", "Q", "R"], Fraction(1, random.choice([3, 4]))
    lexicon = {v: dict(zip(x, row((1, 1, 2)), strict=True)) for v in [NULL, *y]}
    fertility = {v: row((1, 1, 2)) for v in y}
    distortion = {i: dict(enumerate(row((1, 1, 2)), 1)) for i in (1, 2, 3)}
    one, two = random.sample([1, 2, 3], 2)
    before, after = [one, 0, two], [one, two, two]

    def answers(**changes: Any) -> list[float]:
        logs = (
            MODEL3.reference(x, a, y, lexicon, fertility, p1, distortion, **changes)
            for a in (before, after)
        )
        p, q = map(math.exp, logs)
        return [p, q, q / (p + q)]

    given = paragraphs(
        f"The pair is *a b c* and *P Q R*, and $p_1 = {p1}$.",
        table(["Lexicon", *x], ([v or "NULL", *lexicon[v].values()] for v in lexicon)),
        table(["Fertility", "0", "1", "2"], ([v, *fertility[v]] for v in y)),
        table(
            ["Distortion", "$j = 1$", "$j = 2$", "$j = 3$"],
            ([f"$i = {i}$", *distortion[i].values()] for i in distortion),
        ),
    )
    questions = [
        rf"What is $p(x, a \mid y)$ for $a = {tuple(before)}$?",
        f"Move *b* from NULL to position {two}. What is the probability now?",
        f"If the E step counted only these two alignments, what would it add to the count of "
        f"fertility 2 for *{y[two - 1]}*?",
    ]
    return Problem(given, questions, answers)


EXERCISES: list[Exercise] = [
    ByHand(
        "8a",
        "one-move",
        "One step up the hill",
        optional=True,
        minutes=20,
        goal="Score two neighbouring alignments under Model 3.",
        reading=["fertility: One pair, by hand", "fertility: Counting on the summit"],
        text="Model 3 produces three words from three. Position 0 is NULL.",
        hints=[
            "There are five kinds of factor: fertility, insertion, translation, distortion and "
            "orders. A word that produces nothing still has a fertility.",
            "NULL tosses its coin once for each word that a real word produced. Its own word has "
            "no distortion.",
            "For the last question, divide your second answer by the sum of the first two.",
        ],
        pose=_one_move,
        mistakes=MODEL3.mistakes,
        traps=["orderings-forgotten", "insertions-without-binomial", "fertility-zero-skipped"],
        largest=1_000_000,
    ),
    Implement(
        "8b",
        "model3-joint",
        "Model 3's probability",
        optional=True,
        minutes=25,
        goal="Turn the story of fertility into a formula.",
        reading=["fertility: The story", "fertility: The equations"],
        text=paragraphs(TABLES, r"`distortion[i][j]` is $d(j \mid i, l, m)$ for this pair."),
        hints=[
            "The fertility of position `i` is `a.count(i)`.",
            "`math.comb` and `math.factorial` do the counting. NULL has the first, and each real "
            "word has the second.",
        ],
        task=MODEL3,
        solution=solutions.model3_joint,
        example=(*PAIR, {1: {1: 0.9, 2: 0.1}, 2: {1: 0.4, 2: 0.6}}),
    ),
    Debug(
        "8c",
        "broken-model4",
        "A jump from the wrong place",
        optional=True,
        minutes=20,
        goal="Know exactly where each of Model 4's jumps starts.",
        reading=["model4: Jumps between cepts", "model4: Who jumps back?"],
        text=paragraphs(
            TABLES,
            """
            This program is for Model 4. The chance of a head's jump is `head[A][B][jump]`, and
            that of any other word's is `tail[B][jump]`. `B` is the class of the word being
            placed. `A` is the class of the previous cept's word, and `"start"` for the first cept.
            """,
        ),
        hints=[
            "List the jumps of the failing input by hand, and print those of the program.",
            "Does the bug need a cept of two words, or of three? Does it need two cepts?",
        ],
        task=MODEL4,
        solution=solutions.model4_joint,
        example=(*PAIR, CLASSES, {"start": {"P": {1: 0.7, 2: 0.3}}}, {"V": {1: 0.9}}),
        bugs=[
            Bug(
                "centre-rounded-down", "math.ceil(sum(cept) / len(cept))", "sum(cept) // len(cept)"
            ),
            Bug("last-word-for-centre", "math.ceil(sum(cept) / len(cept))", "max(cept)"),
            Bug("tail-jumps-from-head", "j - cept[k - 1]", "j - cept[0]"),
        ],
    ),
    Implement(
        "8d",
        "model5-joint",
        "Mind the vacancies",
        optional=True,
        minutes=45,
        goal="Place words so that no probability is lost.",
        reading=["model4: Model 5: counting vacancies"],
        text=paragraphs(
            TABLES,
            """
            The model is Model 5. The chance of a head's place is `head[B][room][jump]`, and that of
            any other word's is `tail[B][room][jump]`. `B` is the word's class, and `room` is how
            many vacancies it may choose from. The `jump` is the number of vacancies up to and
            including the word's place, minus the number up to and including its starting point:
            the previous cept's centre for a head (at first 0), and otherwise the word before it.
            """,
        ),
        hints=[
            "Keep a list of the vacant places, and take each one out when it is filled. Those of "
            "NULL's words stay in it to the end.",
            "A head may take any vacancy, and another word only those to the right of the word "
            "before. From either number, subtract the words of the cept that are still to come.",
        ],
        task=MODEL5,
        solution=solutions.model5_joint,
        example=(*PAIR, CLASSES, {"P": {1: {1: 1.0}}}, {"V": {1: {1: 1.0}}}),
    ),
]
