"""Set 3: Model 2 and the HMM."""

import math
from fractions import Fraction
from random import Random
from typing import Any

from alignbook.corpus import pairs
from alignbook.course import contests, tasks
from alignbook.course.challenge import Challenge
from alignbook.course.coding import Bug, Debug, Implement
from alignbook.course.exercise import Exercise
from alignbook.course.hand import ByHand, Problem
from alignbook.course.prose import paragraphs, table
from alignbook.course.solutions import order as solutions
from alignbook.models import diagonal, ibm2, trellis
from alignbook.oracle.tasks.hmm import FORWARD_BACKWARD
from alignbook.oracle.tasks.model2 import MODEL2

TRELLIS = (
    [[0.1, 0.6, 0.3], [0.5, 0.1, 0.1], [0.1, 0.3, 0.4]],
    [[0.2, 0.6, 0.2], [0.2, 0.1, 0.7], [0.3, 0.4, 0.3]],
)

PASSES = ["hmm: Jumps", "hmm: Forward: the past in one row", "hmm: Backward: the future in one row"]

TABLES = r"""
    You get two tables, and no words. `emissions[j][i]` is the chance that position `i` produces
    `x[j]`. `transitions[k][i]` is the chance of choosing position `i` when the anchor is `k`.
    Position 0 is NULL. The anchor starts at 0 and is always the last position chosen other than
    NULL, so after choosing `i` it is `i or k`. There is no jump at the end. The formulas write the
    two tables as $p(x_j \mid y_i)$ and $p(i \mid k, l)$, where $l = |y|$ and $j$ counts from 1.
"""


def _three_words(random: Random) -> Problem:
    def rows(*choices: tuple[int, ...]) -> list[list[Fraction]]:
        return [[Fraction(n, 4) for n in random.sample(random.choice(choices), 3)] for _ in "xyz"]

    t: Any = rows((0, 2, 2), (0, 1, 2), (0, 2, 1))
    moves: Any = rows((1, 1, 2))
    t[1] = [Fraction(n, 4) for n in random.choice([(2, 0, 2), (2, 2, 0), (2, 1, 0), (1, 0, 2)])]
    if not all(map(any, zip(*t, strict=True))):  # a position produces nothing
        return _three_words(random)
    i = random.choice([i for i in range(3) if t[0][i]])

    def answers(**changes: Any) -> list[float]:
        one, two, three = (FORWARD_BACKWARD.reference(t[:n], moves, **changes) for n in (1, 2, 3))
        totals = [math.exp(each["log_probability"]) for each in (one, two, three)]
        return [*totals, float(three["posteriors"][0][i])]

    positions = ["$i = 0$", "$i = 1$", "$i = 2$"]
    given = paragraphs(
        table(["Emissions", *positions], ([rf"$p(x_{j + 1} \mid y_i)$", *t[j]] for j in range(3))),
        table(
            ["Transitions", *positions], ([rf"$p(i \mid k = {k})$", *moves[k]] for k in range(3))
        ),
    )
    questions = [
        r"What is $p(x_1 \mid y)$, the sum of the row $\alpha_1$?",
        r"What is $p(x_1 x_2 \mid y)$?",
        r"What is $p(x \mid y)$, for all three words?",
        f"Given all three words, how likely is it that $x_1$ came from position {i}?",
    ]
    return Problem(given, questions, answers)


EXERCISES: list[Exercise] = [
    Implement(
        "3a",
        "diagonal",
        "Stay near the diagonal",
        minutes=15,
        goal="Replace Model 1's fair die by one that knows about word order.",
        reading=["model2: One number in place of the table"],
        text=r"""
            Return the diagonal model's dice for one pair, as a list with a row for each word of
            $x$. A row holds $a(i \mid j, l, m)$ for $i = 0 \ldots l$, where 0 is NULL. Only the
            lengths matter: $m = |x|$ and $l = |y|$, neither of them 0. In the formulas $j$ counts
            from 1, $\lambda$ is `tension` and $p_0$ is `p0`.
        """,
        hints=[
            "Each row adds up to 1, and begins with `p0`.",
            "Python's row 0 is $j = 1$. The last word of $x$ and the last of $y$ should be exactly "
            "on the diagonal, with $h = 0$.",
            "Normalise the exponentials over the real positions alone, and then multiply by "
            "`1 - p0`.",
        ],
        task=tasks.DIAGONAL_PRIOR,
        solution=solutions.diagonal,
        formulas=[diagonal.closeness, diagonal.preference, diagonal.position_prior],
        example=(["la", "casa", "blanca"], ["white", "house"], 4.0, 0.08),
    ),
    Implement(
        "3b",
        "model2",
        "Model 2",
        minutes=45,
        goal="Learn the dice along with the lexicon.",
        reading=[
            "model2: A loaded die",
            "model2: Learning the dice",
            "model1: The whole algorithm",
        ],
        text=r"""
            The corpus is a list of pairs `(x, y)`, with no empty side. First train Model 1, with
            NULL and from the uniform lexicon, for `model1_iterations`. Then make `iterations` of
            Model 2, starting from that lexicon and from fair dice. There is one die
            $a(i \mid j, l, m)$ for each place $j$ and each two lengths $l = |y|$ and $m = |x|$.

            Return the lexicon: `lexicon[v][u]` is $p(u \mid v)$, and NULL is `None`. Entries of 0
            may be left out. Its M step is the same as in Model 1.
        """,
        hints=[
            "Model 1 is Model 2 with dice that stay fair, so one loop can do both: update the dice "
            "only after an iteration of Model 2.",
            "Key the dice and their counts by `(j, l, m)`. Each vote goes into two tables: by its "
            "words, and by its positions.",
            "The first iteration of Model 2 gives the same lexicon as one more of Model 1. If only "
            "the second is wrong, look at the dice: each must add up to 1 over $i$.",
        ],
        task=MODEL2,
        solution=solutions.train_model2,
        formulas=[ibm2.link_posteriors, ibm2.position_counts, ibm2.estimate_positions],
        allowed=["strangers-keep-start", "null-spelt-otherwise"],
        example=(pairs("la casa | the house", "la flor | the flower"), 2, 1),
    ),
    ByHand(
        "3c",
        "three-words",
        "Through the trellis",
        minutes=25,
        goal="Add up 27 alignments without listing them.",
        reading=PASSES,
        text="""
            An HMM produces three words from a sentence $y$ of two. Position 0 is NULL. The anchor
            $k$ starts at 0, and a word that goes to NULL leaves it alone. Do not rescale the rows.
        """,
        hints=[
            r"Keep a row $\alpha_j$ with an entry for each anchor. It starts as $(1, 0, 0)$.",
            "There are two ways to be at anchor 1 after a word: to choose position 1 from any "
            "anchor, or to be there already and choose NULL. Anchor 0 has only the second.",
            r"For the last question, set the other entries of $\alpha_1$ to 0, run the two "
            "remaining steps again, and divide by your third answer.",
        ],
        pose=_three_words,
        mistakes=FORWARD_BACKWARD.mistakes,
        traps=["null-forgets-position", "no-backward-pass"],
        largest=512,
    ),
    Implement(
        "3d",
        "forward-backward",
        "Forward and backward",
        minutes=60,
        goal="Write the HMM's E step, for sentences of any length.",
        reading=PASSES,
        text=paragraphs(
            TABLES,
            r"""
            Return a tuple: the natural logarithm of $p(x \mid y)$, and a list of lists in which
            `[j][i]` is the chance, given all of $x$, that `x[j]` chose position `i`. One test has
            90 words, and underflows unless you rescale. Start from
            $\alpha_0 = (1, 0, \ldots, 0)$. The factor $[i > 0]$ is 1 if $i > 0$, and otherwise 0.
            """,
        ),
        hints=[
            "Write the forward pass without rescaling first, and compare it with a sum over "
            "`itertools.product` on a tiny input. One loop does both of its terms: for each `k` "
            "and `i`, add to `new[i or k]`.",
            r"Divide each row of $\alpha$ by its sum, and add up the logarithms of those sums. "
            r"Rescale the rows of $\beta$ in any way you like.",
            r"A posterior is not $\alpha_j(i) \, \beta_j(i)$: that is the chance of the *anchor* "
            r"$i$, which NULL can also leave there. Add up $\xi_j(k, i)$ over $k$, and normalise "
            "over $i$.",
        ],
        task=FORWARD_BACKWARD,
        solution=solutions.forward_backward,
        formulas=[
            trellis.forward_step,
            trellis.backward,
            trellis.move_posteriors,
            trellis.link_posteriors,
        ],
        example=TRELLIS,
    ),
    Debug(
        "3e",
        "broken-viterbi",
        "Not quite the best path",
        minutes=20,
        goal="Check a dynamic program against brute force.",
        reading=["hmm: Jumps", "hmm: The best alignment"],
        text=paragraphs(
            TABLES,
            """
            This program should return the most probable alignment. The sentences are short, so it
            need not rescale.
            """,
        ),
        hints=[
            "Score the program's path and the expected one with the formula. Does the program's "
            "own score for its path agree with yours?",
            "If the scores agree, the better path was thrown away too early. If not, follow the "
            "anchor and the transitions word by word.",
        ],
        task=tasks.SMALL_VITERBI,
        allowed=["any-best-path"],
        solution=solutions.viterbi,
        formulas=[trellis.path_probability],
        example=TRELLIS,
        bugs=[
            Bug("null-forgets-position", "anchor = i or k", "anchor = i"),
            Bug("transitions-transposed", "p * transitions[k][i]", "p * transitions[i][k]"),
            Bug(
                "greedy-path",
                "best = extended",
                "best = dict([max(extended.items(), key=lambda e: e[1])])",
            ),
        ],
    ),
    Challenge(
        "3f",
        "align",
        "Your own aligner",
        minutes=180,
        goal="Find better links than the textbook models do.",
        reading=["model2", "hmm", "symmetrization: Measuring links"],
        text="""
            You get a list of pairs `(x, y)`. The first `wanted` of them have gold links, which your
            function is not given. Learn from all the pairs, by any method, and return a set of
            links for each of the first `wanted`.
            A link `(j, i)` joins `x[j]` to `y[i]`, and NULL has none.

            A low error rate does not show that your code is right, for a bug can lower it. Build on
            parts that have passed the other exercises.
        """,
        hints=[
            "Start from Model 1, and give each word its best position. Then train the other "
            "direction too, and keep the links that both find.",
            "Multiply each offer by the diagonal prior. Rare words collect garbage, so add a "
            "little to each row's total in the M step, or pool rare words by stemming them.",
            "Let the directions agree during training: count each link by the product of its two "
            "posteriors. At the end keep the links whose product is above a threshold, such as "
            "0.1.",
        ],
        contest=contests.ALIGNMENT,
        solution=solutions.align,
    ),
]
