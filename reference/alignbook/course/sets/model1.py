"""Set 1: Model 1, from enumeration to EM."""

from random import Random
from typing import Any

from alignbook.corpus import NULL, Corpus, Sentence, pairs
from alignbook.course import tasks
from alignbook.course.coding import Bug, Debug, Implement
from alignbook.course.exercise import Exercise, unwanted
from alignbook.course.hand import ByHand, Problem
from alignbook.course.prose import corpus_table, paragraphs, table
from alignbook.course.solutions import model1 as solutions
from alignbook.models import ibm1, lexicon
from alignbook.oracle.tasks import training, training_mistakes
from alignbook.oracle.tasks.em_steps import POSTERIORS
from alignbook.oracle.tasks.likelihood import LIKELIHOOD
from alignbook.oracle.tasks.model1 import LEXICON

TABLE = {NULL: {"la": 0.6, "casa": 0.4}, "house": {"la": 0.2, "casa": 0.8}}
PAIR = (["la", "casa"], ["house"], TABLE)
CORPUS = pairs("la casa | the house", "la | the")

LEXICON_TEXT = r"""
    A sentence is a list of words. `lexicon[v][u]` is $p(u \mid v)$, and NULL is `None`. Every entry
    that you need is there, and no sentence is empty.
"""


def _one_pair(random: Random) -> Problem:
    words, y = ["la", "casa", "flor"], ["the", "house"]
    x, a, i = ["la", "casa"], (random.randint(0, 1), random.randint(1, 2)), random.randint(0, 2)
    tenths = {}
    for v in [NULL, *y]:
        low, high = sorted(random.sample(range(1, 10), 2))
        tenths[v] = dict(zip(words, (low, high - low, 10 - high), strict=True))
    p = {v: {u: n / 10 for u, n in row.items()} for v, row in tenths.items()}

    def answers(posteriors: Any = ibm1.link_posteriors, **changes: Any) -> list[float]:
        joint = tasks.enumerated(x, y, p, **changes)
        return [joint[str(a)], sum(joint.values()), posteriors(x, y, p)[1][i]]

    header = ["$v$", *(rf"$p(\textit{{{u}}} \mid v)$" for u in words)]
    questions = [
        rf"What is $p(x, a \mid y)$ for the alignment $a = {a}$?",
        r"What is $p(x \mid y)$?",
        f"Given the pair, how likely is it that *casa* came from position {i}?",
    ]
    return Problem(table(header, ([v or "NULL", *p[v].values()] for v in p)), questions, answers)


def _two_iterations(random: Random) -> Problem:
    def sentence(*choices: str) -> Sentence:
        letters = list(random.choice(choices))
        return random.sample(letters, len(letters))

    corpus: Corpus = [
        (sentence("aab", "abb", "aac", "aabb"), sentence("P", "PQ")),
        (sentence("a", "ab", "ac", "b", "bc", "abc"), sentence("Q", "PQ", "PP", "PPQ")),
    ]
    u = random.choice([word for word in corpus[0][0] if word != "a"])

    def answers(**changes: Any) -> list[float]:
        first, second = (LEXICON.reference(corpus, k, **changes) for k in (1, 2))
        return [first["P"]["a"], first.get(NULL, {}).get(u, 0), second["P"]["a"]]

    questions = [
        r"What is $p(\textit{a} \mid \textit{P})$ after one iteration?",
        rf"What is $p(\textit{{{u}}} \mid \text{{NULL}})$ after one iteration?",
        r"What is $p(\textit{a} \mid \textit{P})$ after two?",
    ]
    return Problem(corpus_table(corpus), questions, answers)


EXERCISES: list[Exercise] = [
    ByHand(
        "1a",
        "one-pair",
        "One pair, three questions",
        minutes=10,
        goal="Tell a joint, a total and a posterior probability apart.",
        reading=[
            "alignments: Writing an alignment down",
            "model1: Two assumptions",
            "model1: The sum that collapses",
            "model1: Which word produced this one?",
        ],
        text="""
            Let $x$ be *la casa* and $y$ be *the house*. Position 0 is NULL, 1 is *the* and 2 is
            *house*. An alignment lists the position that *la* came from, and then the one that
            *casa* came from. Use Model 1 with this lexicon:
        """,
        hints=[
            "Each Spanish word brings two factors: the chance of its position, and the chance of "
            "the word given what stands there. With NULL there are three positions.",
            "For the second question you could add up nine alignments. The product of two sums "
            "is quicker, and gives the same.",
            "In the third, everything about *la* cancels. You need only the column of *casa*.",
        ],
        pose=_one_pair,
        mistakes=[*tasks.ALIGNMENTS.mistakes, *training_mistakes.E_STEP_MISTAKES],
        largest=900,
    ),
    Implement(
        "1b",
        "enumerate",
        "Every alignment",
        minutes=15,
        goal="Write Model 1 straight from its definition, to check quicker code against.",
        reading=["alignments: Writing an alignment down", "model1: Two assumptions"],
        text=paragraphs(
            r"""
            An alignment is a tuple with one entry for each word of $x$: the position in $y$ that
            produced it, counting from 1, or 0 for NULL. Return a dict from every possible alignment
            to its probability under Model 1.
            """,
            LEXICON_TEXT,
        ),
        hints=[
            "There should be $(|y| + 1)^{|x|}$ keys. Two words may choose the same position.",
            "`itertools.product(range(len(y) + 1), repeat=len(x))` lists them.",
            "Put NULL in front, `given = [None, *y]`, and `given[a[j]]` is the word behind `x[j]`.",
        ],
        task=tasks.ALIGNMENTS,
        solution=solutions.alignments,
        formulas=[ibm1.joint_probability],
        example=PAIR,
    ),
    Implement(
        "1c",
        "log-probability",
        "The sum that collapses",
        minutes=15,
        goal="Score a pair of any length, without listing its alignments.",
        reading=["model1: The sum that collapses", "unigrams: Products underflow"],
        text=paragraphs(
            r"""
            Return the natural logarithm of Model 1's $p(x \mid y)$. One test has 60 rare words: far
            too many alignments to list, and a probability too small for a float.
            """,
            LEXICON_TEXT,
        ),
        hints=[
            "The sum over alignments is a product with one bracket for each word of $x$.",
            "A `math domain error` means that a product has reached 0. Take the logarithm of each "
            "bracket, and add.",
            "Divide each bracket by `len(y) + 1`. For a short pair, `exp` of your result should be "
            "the sum of all the alignments' probabilities.",
        ],
        task=tasks.LOG_PROBABILITY,
        solution=solutions.log_probability,
        formulas=[ibm1.log_translation_probability, ibm1.generation_probability],
        example=PAIR,
    ),
    Implement(
        "1d",
        "e-step",
        "The E step",
        minutes=10,
        goal="Work out where each word probably came from.",
        reading=["model1: Which word produced this one?"],
        text=paragraphs(
            r"""
            Each word of $x$ has one vote, and shares it between the positions of $y$. Return the
            votes as a list of lists: `result[j][i]` is the chance that `x[j]` came from position
            `i`, where 0 is NULL and 1 is `y[0]`. In the formula, $n$ numbers the pair and $(k)$ the
            iteration; you have one of each.
            """,
            LEXICON_TEXT,
        ),
        hints=[
            "Each row has `len(y) + 1` numbers, and they add up to 1.",
            "For one word `u`, list `lexicon[v][u]` for each `v` in `[None, *y]`, and divide the "
            "list by its sum.",
        ],
        task=POSTERIORS,
        solution=solutions.votes,
        formulas=[ibm1.alignment_posterior],
        example=PAIR,
    ),
    ByHand(
        "1e",
        "two-iterations",
        "Two iterations of EM",
        minutes=25,
        goal="Run EM once by hand, on the kind of corpus that exposes bugs.",
        reading=["model1: Learning the lexicon"],
        text="""
            Train Model 1, with NULL, on these two pairs. Each letter is a word. Start from the
            uniform lexicon. An iteration is an E step on the whole corpus, and then an M step.
        """,
        hints=[
            "In the first iteration, each $x$ word gives $1 / (|y| + 1)$ to every position of its "
            "pair. A word that occurs twice votes twice, or is voted for twice.",
            "Make a table of counts with a row for each of NULL, *P* and *Q*, and divide each row "
            "by its own total. All the counts together should equal the number of $x$ words.",
            "In the second iteration you need only the votes for *P*, but their denominators come "
            "from all the rows. Start the counts from 0 again.",
        ],
        pose=_two_iterations,
        mistakes=[*training_mistakes.MISTAKES, unwanted(training.NO_NULL)],
        largest=3000,
    ),
    Implement(
        "1f",
        "em",
        "Model 1, whole",
        minutes=40,
        goal="Learn a dictionary from nothing but sentence pairs.",
        reading=["model1: Learning the lexicon", "model1: The whole algorithm"],
        text=r"""
            The corpus is a list of pairs `(x, y)`, each side a list of words, and none empty. Train
            Model 1 with NULL. Start every $p(u \mid v)$ at 1 over the number of different $x$
            words.

            Return the lexicon as a dict of dicts: `lexicon[v][u]` is $p(u \mid v)$, and NULL is
            `None`. Entries of 0 may be left out. Below, $a_{nji}$ is the vote of word $j$ of pair
            $n$ for position $i$. The new $p(u \mid v)$ is $c(u, v)$ over the total count of $v$.
        """,
        hints=[
            "Keep `count[v][u]`, and make it anew for each iteration. The lexicon must not change "
            "until every pair has voted.",
            "Loop over the positions of both sentences, never over sets of their words: a word "
            "that occurs twice counts twice.",
            "The E step divides by a sum over the positions of one $y$. The M step divides by a "
            "sum over all the $x$ words in one row.",
        ],
        task=LEXICON,
        solution=solutions.train,
        formulas=[ibm1.alignment_posterior, lexicon.expected_counts],
        allowed=["strangers-keep-start", "null-spelt-otherwise"],
        example=(CORPUS, 1),
    ),
    Debug(
        "1g",
        "broken-model1",
        "A likelihood that is slightly off",
        minutes=20,
        goal="Find a bug that leaves the results looking sensible.",
        reading=["model1: The whole algorithm", "model1: Mistakes that still seem to work"],
        text=r"""
            This program should train Model 1 with NULL from the uniform lexicon, and return the sum
            of $\ln p(x \mid y)$ over the corpus under the final lexicon. It runs, and its numbers
            look plausible.
        """,
        hints=[
            "Work the failing input by hand, and have the program print `count` and `p` after each "
            "iteration. The grader shows what was printed. Which number is the first to differ?",
            "Four things must hold. Every position of $y$ gets its own share of a vote. An E "
            "step's counts add up to the number of $x$ words. Each row of the lexicon adds up to "
            "1, and so do the chances of the positions.",
        ],
        task=LIKELIHOOD,
        solution=solutions.log_likelihood,
        example=(pairs("a a b | P Q", "a c | P P R", "b | Q R S"), 2),
        bugs=[
            Bug("counts-not-reset", "        count.clear()\n", ""),
            Bug(
                "y-repeats-collapsed",
                "offers = [(v, p[u, v]) for v in [None, *y]]",
                "offers = {v: p[u, v] for v in [None, *y]}.items()",
            ),
            Bug(
                "m-step-over-y",
                "total[v] += c\n        p = {(u, v): c / total[v]",
                "total[u] += c\n        p = {(u, v): c / total[u]",
            ),
            Bug("null-not-a-position", "/ (len(y) + 1))", "/ len(y))"),
        ],
    ),
]
