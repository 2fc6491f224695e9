"""Set 6: language model, decoder and BLEU."""

import math
from fractions import Fraction
from functools import partial
from itertools import pairwise
from random import Random
from typing import Any

from alignbook.corpus import Sentence, Word
from alignbook.course import contests, tasks
from alignbook.course.challenge import Challenge
from alignbook.course.coding import Bug, Debug, Implement
from alignbook.course.exercise import Exercise
from alignbook.course.hand import ByHand, Problem
from alignbook.course.solutions import translation as solutions
from alignbook.oracle.tasks import samples
from alignbook.oracle.tasks.bleu import BLEU
from alignbook.oracle.tasks.decoder import DECODER
from alignbook.oracle.tasks.language_model import COUNTING, INTERPOLATION, KNESER_NEY
from alignbook.translation import bleu, kneser_ney
from alignbook.translation.language_model import LanguageModel


def _log_p(w: Word, h: Sentence, model: LanguageModel, y: Sentence) -> float:
    return model.log_probability(w, h)


def _discounting(random: Random) -> Problem:
    text = [list("abc"), *(samples.sentence(random, "abc", 3, 2) for _ in range(2))]
    random.shuffle(text)
    discount = random.choice([Fraction(1, 2), Fraction(3, 4)])
    h, w = random.choice([bigram for y in text for bigram in pairwise(y)])
    asked = [(w, ""), (w, h), (random.choice("abc".replace(w, "")), h), ("z", h)]

    def answers(**changes: Any) -> list[float]:
        model = partial(KNESER_NEY.reference, [], text, 2, float(discount), **changes)
        return [math.exp(model(score=partial(_log_p, w, list(h)))) for w, h in asked]

    questions = [
        rf"What is $p(\textit{{{w}}})$, in the unigram model?",
        *(rf"What is $p(\textit{{{v}}} \mid \textit{{{h}}})$?" for v, _ in asked[1:]),
    ]
    sentences = "; ".join(f"*{' '.join(y)}*" for y in text)
    given = f"The discount is $D = {discount}$, and the three sentences are: {sentences}."
    return Problem(given, questions, answers)


EXERCISES: list[Exercise] = [
    ByHand(
        "6a",
        "discounting",
        "Kneser-Ney on three sentences",
        minutes=20,
        goal="Give probability to what was never seen.",
        reading=[
            "language-model: Take a little from everyone",
            "language-model: Count contexts, not occurrences",
            "language-model: By hand",
        ],
        text="""
            Estimate a bigram model by interpolated Kneser-Ney, with the same discount $D$ for
            bigrams and unigrams. Each letter is a word, and each sentence has a start marker and an
            end marker. Below the unigrams, five things are equally likely: *a*, *b*, *c*, the end
            marker and the unknown word. The text has no *z*, so that is unknown.
        """,
        hints=[
            "List the bigrams with their counts, including those with a marker. A unigram's count "
            "is the number of *different* bigrams that end in it.",
            r"Each level takes $D$ from every count above 0, and so sets free $\gamma$: $D$ times "
            "the number of different followers, over the total count.",
            r"Every word gets $\gamma$ times its probability one level down, whether it was seen "
            "here or not. That is all that the unknown word ever gets.",
        ],
        pose=_discounting,
        mistakes=tasks.mistakes_in(KNESER_NEY, COUNTING, INTERPOLATION),
        largest=1000,
    ),
    Implement(
        "6b",
        "backoff",
        "Looking a sentence up",
        minutes=25,
        goal="Score a sentence with a stored language model, as a decoder does.",
        reading=["language-model: One word at a time", "language-model: Looking a word up"],
        text=r"""
            The keys of both tables are words joined by spaces, and their values are logarithms.
            `ngrams["a b c"]` is $\log p(c \mid a \, b)$, and `backoffs["a b"]` is
            $\log \gamma(a \, b)$, or 0 if it is missing. If an n-gram is not in `ngrams`, add the
            back-off weight of its context to the score of the n-gram without its first word.

            Put `"<s>"` before the sentence and `"</s>"` after it, and replace each word that is not
            itself a key of `ngrams` by `"<unk>"`. Return the sum of the log-probabilities of
            everything after `"<s>"`. The n-grams may be of any length.
        """,
        hints=[
            "You need not know the model's order. Start from the whole sentence so far: a context "
            "that is too long is in neither table, and costs nothing to shorten.",
            "The weight belongs to the context, which is the n-gram without its *last* word. The "
            "next n-gram to try is the one without its *first*.",
        ],
        task=tasks.ANY_ORDER,
        solution=solutions.score,
        example=(
            ["house", "cat"],
            {"<s>": -99.0, "house": -1.0, "<unk>": -3.0, "</s>": -1.5, "<s> house": -0.25},
            {"<s>": -0.75, "house": -0.5},
        ),
    ),
    Implement(
        "6c",
        "kneser-ney",
        "Kneser-Ney",
        minutes=60,
        goal="Estimate a language model of any order.",
        reading=[
            "language-model: Take a little from everyone",
            "language-model: Count contexts, not occurrences",
        ],
        text=r"""
            Learn an interpolated Kneser-Ney model of this `order` from `text`, a list of sentences,
            and return the natural logarithm of $P(y)$. Every sentence has one start marker, which
            is never predicted, and one end marker, which is. Near the start, contexts are shorter.

            In the formulas $n$ is `order`, and $h'$ is $h$ without its first word. $D_c$ is
            `discount` if $c > 0$, and otherwise 0. A context that was never seen passes everything
            down to $h'$. Below the unigrams, these are equally likely: each different word of
            `text`, the end marker, and one unknown word that stands for all others.
        """,
        hints=[
            "Count first, in a table `counts[h][w]`. N-grams of the full order, and shorter ones "
            "that begin with the start marker, count their occurrences.",
            "Then work downwards. Each *different* n-gram adds 1 to the n-gram that is left "
            "without its first word.",
            "Write `p(w, h)` as a function that calls itself. For any `h`, it must add up to 1 "
            "over the words, the end marker and one unknown word.",
        ],
        task=KNESER_NEY,
        solution=solutions.kneser_ney,
        formulas=[
            kneser_ney.adjusted_counts,
            kneser_ney.backoff_weight,
            kneser_ney.interpolated_probability,
        ],
        example=(["the", "cat"], [["the", "house"], ["the", "white", "house"]], 2, 0.5),
    ),
    Implement(
        "6d",
        "decoder",
        "The best translation",
        minutes=60,
        goal="Search all the ways to cut, order and translate a sentence.",
        reading=[
            "decoding: Faithful and fluent",
            "decoding: More factors, each with a weight",
            "decoding: Recombination",
        ],
        text="""
            A derivation is a list of steps that cover each word of $x$ exactly once, in any order.
            A step takes a span `x[start:end]` that is a key of `table`, with its words joined by
            spaces, and writes one of its translations. The score is the sum of three things:

            1. `table[x_phrase][y_phrase]`, for each step.
            2. `distortion * abs(start - last_end)`, for each step. At first `last_end` is 0, there
               is no jump after the last step, and `distortion` is negative.
            3. `bigrams["v w"]`, for each two neighbours in the output, which has `"<s>"` before it
               and `"</s>"` after it.

            Return a tuple: the words of the derivation with the highest score, without markers, and
            that score. Every word has a translation and every bigram a score. The sentences have at
            most three words, and nothing may be pruned.
        """,
        hints=[
            "A recursive function that tries every uncovered span, and every translation of it, "
            "is quick enough here.",
            "It needs three things: the set of covered positions, `last_end` and the last word "
            "written. When all is covered, it scores the end marker.",
            "A translation may have several words: score the bigrams inside it too. Put "
            "`functools.cache` on the function, with a `frozenset`, and you have recombination.",
        ],
        task=DECODER,
        solution=solutions.decode,
        example=(
            ["casa", "verde"],
            {"casa": {"house": -0.5}, "verde": {"green": -0.25}},
            {"<s> house": -2.0, "house green": -4.0, "green </s>": -3.0}
            | {"<s> green": -2.0, "green house": -1.0, "house </s>": -1.0},
            -0.5,
        ),
    ),
    Debug(
        "6e",
        "broken-bleu",
        "A BLEU that nobody can reproduce",
        minutes=20,
        goal="Know a metric well enough to audit it.",
        reading=["tuning: Counting matches"],
        text="""
            `references[n]` is the list of the references for `hypotheses[n]`. This program should
            return corpus BLEU, with all counts added up over the corpus first. Each sentence adds
            to $r$ the reference length nearest its own, or the shorter of two. If an order has no
            match, the first such order counts half a match, the next a quarter, and so on.
            Below, $c$ is the hypotheses' length, and $p_n$ is $m_n$ over their number of n-grams.
        """,
        hints=[
            "What could not be removed from the failing input? Look for a second reference, a very "
            "short sentence, or a translation that is longer than its reference.",
            "Work out `matches`, `totals`, `c` and `r` by hand, and have the program print its "
            "own. For a `Counter`, `&` takes minima, `|` takes maxima and `+` adds.",
        ],
        task=BLEU,
        solution=solutions.bleu,
        formulas=[bleu.clipped_matches, bleu.brevity_penalty, bleu.bleu],
        example=([["the", "white", "door", "opens"]], [[["the", "white", "door", "opens", "now"]]]),
        bugs=[
            Bug("clipped-by-sum", "allowed |= ngrams", "allowed += ngrams"),
            Bug("short-sentences-padded", "max(len(y) - n, 0)", "max(len(y) - n, 1)"),
            Bug("length-rewarded", "math.exp(min(1 - r / c, 0))", "math.exp(1 - r / c)"),
        ],
    ),
    Challenge(
        "6f",
        "translate",
        "Your own translator",
        minutes=240,
        goal="Put a phrase table, a language model and a search together.",
        reading=["decoding", "language-model", "tuning: Counting matches"],
        text=rf"""
            Translate each of the `sentences`. The grader has made a phrase table from the training
            pairs, and `text` is their $y$ side, for you to learn a language model from.

            A phrase is a tuple of at most {contests.PHRASE_LENGTH} words. `table[x][y]` holds four
            probabilities, not logarithms: $p(x \mid y)$, $\operatorname{{lex}}(x \mid y)$,
            $p(y \mid x)$ and $\operatorname{{lex}}(y \mid x)$. Each $x$ phrase has up to
            {contests.OPTIONS} translations, with the highest $p(y \mid x)$ first. Some words are
            not in the table at all. The sentences are too long to try every order.
        """,
        hints=[
            "Begin without reordering. Keep a stack for each number of words translated, and "
            "extend only the ten best hypotheses of each. Copy an unknown word, at a high price.",
            "Add the logarithms of all four scores, each with a weight near 0.5, to that of a "
            "trigram or 4-gram model. Merge hypotheses that end in the same words.",
            "The language model likes short sentences and BLEU does not, so pay a bonus of 1 or 2 "
            "for each word written. Then try letting two neighbouring phrases swap.",
        ],
        contest=contests.TRANSLATION,
        solution=solutions.translate,
    ),
]
