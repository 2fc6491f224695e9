"""Set 2: mixtures and classification."""

from fractions import Fraction
from random import Random
from typing import Any

from alignbook.corpus import NULL, pairs
from alignbook.course import contests, tasks
from alignbook.course.challenge import Challenge
from alignbook.course.coding import Bug, Debug, Implement
from alignbook.course.exercise import Exercise
from alignbook.course.hand import ByHand, Problem
from alignbook.course.prose import corpus_table, paragraphs, table
from alignbook.course.solutions import mixtures as solutions
from alignbook.models import ibm1, mixture
from alignbook.oracle.tasks.classifier import DECISION
from alignbook.oracle.tasks.mixture import MIXTURE

RIVER = {NULL: {"orilla": 0.5, "banco": 0.5}, "bank": {"orilla": 0.9, "banco": 0.1}}
MONEY = {NULL: {"orilla": 0.5, "banco": 0.5}, "bank": {"orilla": 0.1, "banco": 0.9}}
BANKS = pairs("orilla | bank", "banco | bank")


def _two_topics(random: Random) -> Problem:
    corpus = pairs("a | P", random.choice(["b | P Q", "b | Q P"]))

    def chances() -> list[Fraction]:
        return [Fraction(n, 4) for n in random.sample([1, 2, 3], 2)]

    prior, p_of_p = Fraction(random.choice([1, 2]), 3), chances()
    p_of_a = {v: chances() for v in (NULL, "P", "Q")}
    priors = [float(prior), float(1 - prior)]
    unigrams = [{"P": p, "Q": 1 - p} for p in p_of_p]
    lexicons = [{v: {"a": p[t], "b": 1 - p[t]} for v, p in p_of_a.items()} for t in (0, 1)]

    def answers(**changes: Any) -> list[float]:
        *alone, new = (
            MIXTURE.reference(some, priors, unigrams, lexicons, **changes)
            for some in (corpus[:1], corpus[1:], corpus)
        )
        z = [each["priors"][0] for each in alone]  # Eq. 24 on a single pair
        return [*z, new["priors"][0], new["unigrams"][0]["P"], new["lexicons"][0]["P"]["a"]]

    null = r"\text{NULL}"
    rows = [
        ["$p(t)$", prior, 1 - prior],
        [r"$p(\textit{P} \mid t)$", *p_of_p],
        *([rf"$p(\textit{{a}} \mid {v or null}, t)$", *p] for v, p in p_of_a.items()),
    ]
    questions = [
        "What is topic 1's responsibility $z$ for pair 1?",
        "What is its responsibility for pair 2?",
        "What is the new prior of topic 1?",
        r"What is the new $p(\textit{P} \mid t = 1)$?",
        r"What is the new $p(\textit{a} \mid \textit{P}, t = 1)$?",
    ]
    given = paragraphs(corpus_table(corpus), table(["Parameter", "$t = 1$", "$t = 2$"], rows))
    return Problem(given, questions, answers)


EXERCISES: list[Exercise] = [
    ByHand(
        "2a",
        "two-topics",
        "One step with two topics",
        minutes=30,
        goal="See how one number, a pair's responsibility, weighs all of its counts.",
        reading=["mixtures: Whose pair is this?", "mixtures: Learning from fractions of pairs"],
        text="""
            Make one EM step of the unigram-IBM1 mixture, with NULL, on these two pairs. The $x$
            words are *a* and *b*, and the $y$ words are *P* and *Q*, so whatever probability the
            table does not give to *a* or *P* belongs to *b* or *Q*.
        """,
        hints=[
            r"For each pair and topic, multiply three things: $p(t)$, the unigram's $p(y \mid t)$ "
            r"and Model 1's $p(x \mid y, t)$. Then normalise over the two topics.",
            "The new unigram is a relative frequency in which each word of a pair counts $z$. NULL "
            "is not one of its words.",
            "For the lexicon, find the votes that *P* gets under topic 1's own table, from *a* in "
            "pair 1 and from *b* in pair 2. Multiply each by that pair's $z$, and normalise.",
        ],
        pose=_two_topics,
        mistakes=MIXTURE.mistakes,
        largest=300,
    ),
    Implement(
        "2b",
        "responsibilities",
        "Responsibilities without underflow",
        minutes=15,
        goal="Normalise probabilities that are too small to write down.",
        reading=["mixtures: Whose pair is this?", "unigrams: Products underflow"],
        text=r"""
            For one pair, `priors[t]` is $p(t)$, which is above 0, and `logs[t]` is
            $\ln p(x, y \mid t)$. Return the list of the topics' responsibilities. A long pair has
            logarithms near $-1000$, and `math.exp(-1000)` is 0.
        """,
        hints=[
            r"Start with $s_t = \ln p(t) + \ln p(x, y \mid t)$.",
            "Adding the same number to every $s_t$ multiplies the top and the bottom of the "
            "fraction alike. Which number makes the largest term exactly 1?",
            "Subtract `max(s)` from each score, exponentiate, and divide by the sum.",
        ],
        task=tasks.RESPONSIBILITIES,
        solution=solutions.responsibilities,
        formulas=[mixture.responsibilities],
        example=([0.5, 0.5], [-1000.0, -1001.0]),
    ),
    Implement(
        "2c",
        "mixture-step",
        "EM for the mixture",
        minutes=60,
        goal="Learn two hidden things at once: each pair's topic, and each word's origin.",
        reading=["mixtures: Learning from fractions of pairs", "mixtures: The whole algorithm"],
        text=r"""
            Make one iteration of EM. The corpus is a list of pairs `(x, y)`. For topic `t`,
            `priors[t]` is $p(t)$, `unigrams[t][v]` is $p(v \mid t)$, and `lexicons[t][v][u]` is
            $p(u \mid v, t)$, with `None` for NULL. Every entry that you need is there, and above 0.

            Return the new `(priors, unigrams, lexicons)` in the same form. Smooth nothing, and
            leave out entries of 0 if you like. One test has a pair of 120 words, so work out $z$
            from logarithms. In the formulas, $n$ numbers the pairs, $(k)$ marks the old parameters
            and $(k+1)$ the new, and $a_{njit}$ is Model 1's vote of word $j$ for position $i$,
            under the old lexicon of topic $t$.
        """,
        hints=[
            "First find $z$ for every pair and topic, from the old parameters. It has the prior, "
            "the unigram and Model 1 in it, and there is one for the whole pair.",
            "Then take the topics one by one. Each is a unigram and a Model 1 iteration of its "
            "own, in which every count from pair $n$ is multiplied by $z_{nt}$.",
            "The votes $a$ add up to 1 for each word, however unlikely the topic: $z$ comes in "
            "afterwards. NULL has a row in the lexicon, but is no word of the unigram.",
        ],
        task=MIXTURE,
        solution=solutions.mixture_step,
        formulas=[
            mixture.component_probability,
            mixture.responsibilities,
            mixture.estimate_prior,
            mixture.estimate_topic_unigram,
            mixture.estimate_topic_lexicon,
        ],
        example=(BANKS, [0.75, 0.25], [{"bank": 1.0}, {"bank": 1.0}], [RIVER, MONEY]),
    ),
    Debug(
        "2d",
        "broken-classifier",
        "A classifier that is usually right",
        minutes=20,
        goal="Find a bug that changes only a few decisions.",
        reading=["classification: Ask each class to write the pair"],
        text=r"""
            Each class `c` has a prior `priors[c]`, a unigram `unigrams[c][v]` and a lexicon
            `lexicons[c][v][u]`. This program should give each pair the class that maximises
            $p(c) \, p(y \mid c) \, p(x \mid y, c)$. Nothing is smoothed, so a word of probability 0
            rules a class out, and a pair may be long.
        """,
        hints=[
            "Work out each class's score for the failing pair by hand, and have the program print "
            "its own. The grader shows what was printed.",
            "Is each of the three factors there? Is each a logarithm by the time it is added? What "
            "becomes of a factor of 0, and of a hundred small ones?",
        ],
        task=DECISION,
        solution=solutions.decide,
        formulas=[ibm1.translation_probability],
        allowed=["any-tie-rule"],
        example=(
            BANKS,
            {"river": 0.6, "money": 0.4},
            {"river": {"bank": 1.0}, "money": {"bank": 1.0}},
            {"river": RIVER, "money": MONEY},
        ),
        bugs=[
            Bug("prior-added-to-logarithm", "log(priors[c]) +", "priors[c] +"),
            Bug("vocabulary-for-each-class", "for p in factors)", "for p in factors if p > 0)"),
            Bug(
                "class-scores-underflow", "sum(log(p) for p in factors)", "log(math.prod(factors))"
            ),
        ],
    ),
    Challenge(
        "2e",
        "classify",
        "Beat the paper's model",
        minutes=150,
        goal="Build the best classifier of sentence pairs that you can.",
        reading=["classification", "mixtures"],
        text="""
            You get training pairs `(x, y)` with their labels, and test pairs without. Return a
            label for each test pair, by any method. The test pairs have words that you have never
            seen. Choose your settings on a part of the training pairs that you hold back, not by
            grading again and again: your instructor may use other test pairs.
        """,
        hints=[
            "Begin with naive Bayes over the words of both sides. Add a small count, such as "
            "0.1, to every word in every class, and skip the words that no class has seen.",
            "In the toy corpus every subject and every manner of speaking is shared between "
            "classes. Only their combination tells a class, and single words cannot see it.",
            "Give each class a mixture of about five topics, or count pairs of words as well as "
            "words.",
        ],
        contest=contests.CLASSIFICATION,
        solution=solutions.classify,
    ),
]
