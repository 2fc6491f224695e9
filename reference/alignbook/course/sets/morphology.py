"""Set 5: morphology."""

from random import Random
from typing import Any

from alignbook.corpus import pairs
from alignbook.course import contests, stemming_tasks
from alignbook.course.challenge import Challenge
from alignbook.course.coding import Bug, Debug, Implement
from alignbook.course.exercise import Exercise, unwanted
from alignbook.course.hand import ByHand, Problem
from alignbook.course.prose import corpus_table
from alignbook.course.solutions import morphology as solutions
from alignbook.models.ibm1 import alignment_posterior
from alignbook.morphology.stemmers import Prefix, stemmed
from alignbook.oracle.tasks import training, training_mistakes
from alignbook.oracle.tasks.model1 import LEXICON

PLURALS = ["casas verdes | green houses", "dos casas verdes | two green houses"]
HOUSES = ["casa | house", "una casa | a house", "casa grande | big house", "en casa | in the house"]
GREENS = ["verde | green", "mesa verde | green table", "una mesa verde | a green table"]
OTHERS = ["mesas | tables", "la casa | the house", "es verde | it is green", "casita | small house"]


def _pooling(random: Random) -> Problem:
    corpus = pairs(*map(random.choice, (PLURALS, HOUSES, GREENS, OTHERS)))
    stems = stemmed(corpus, Prefix(4), Prefix(4))

    def answers(**changes: Any) -> list[float]:
        raw, pooled = (LEXICON.reference(some, 1, **changes) for some in (corpus, stems))
        return [
            raw["houses"]["verdes"],
            pooled["hous"]["verd"],
            alignment_posterior("verdes", corpus[0][1], raw)[-1],
            alignment_posterior("verd", stems[0][1], pooled)[-1],
        ]

    questions = [
        r"On words, what is $p(\textit{verdes} \mid \textit{houses})$?",
        r"On stems, what is $p(\textit{verd} \mid \textit{hous})$?",
        "On words, with that lexicon, what share of its vote does *verdes* give to *houses* in "
        "pair 1?",
        "On stems, what share does the same word give to the same position?",
    ]
    return Problem(corpus_table(corpus), questions, answers)


EXERCISES: list[Exercise] = [
    ByHand(
        "5a",
        "pooling",
        "What stems buy",
        minutes=25,
        goal="Watch a word that occurs once borrow evidence from its relatives.",
        reading=["morphology: One word, many strings", "model1: Learning the lexicon"],
        text="""
            Make one iteration of Model 1 on this corpus, with NULL and from the uniform lexicon. Do
            it twice: on the words as they are, and on stems. The stem of a word, in both languages,
            is its first four letters. In pair 1, *verdes* means *green*, so a link from it to
            *houses* is wrong.
        """,
        hints=[
            "Write the stemmed corpus out. In the first iteration each $x$ word gives "
            "$1 / (|y| + 1)$ to every position of its pair.",
            "For a vote you need the word's entry in the new row of NULL, and in that of each "
            "English word of pair 1. NULL's row has counts from every pair.",
        ],
        pose=_pooling,
        mistakes=[*training_mistakes.MISTAKES, unwanted(training.NO_NULL)],
        largest=1500,
    ),
    Implement(
        "5b",
        "measure",
        "Porter's measure",
        minutes=15,
        goal="Decide whether enough of a word would be left.",
        reading=["morphology: Porter's stemmer"],
        text="""
            The word is in lower-case letters. The vowels are *a*, *e*, *i*, *o* and *u*, and also
            any *y* that comes directly after a consonant. Every other letter is a consonant,
            including a *y* at the start or after a vowel. Return how many times a vowel is directly
            followed by a consonant: 0 for *tree*, 1 for *toy* and 2 for *private*.
        """,
        hints=[
            "Go from left to right, and write `v` or `c` for each letter. *Toy* gives `cvc`.",
            "What a *y* is depends on what you wrote for the letter before it, which may be "
            'another *y*. At the end, `.count("vc")`.',
        ],
        task=stemming_tasks.MEASURE,
        solution=solutions.measure,
        example=["syzygy"],
    ),
    Implement(
        "5c",
        "light-stem",
        "A light stemmer",
        minutes=15,
        goal="Peel affixes off a word without a dictionary.",
        reading=[
            "morphology: A light Arabic stemmer",
            "buckwalter: One ASCII character for each letter",
        ],
        text="""
            Go through `prefixes` in order, and remove the first one that the word begins with and
            that would leave at least `keep` letters. Remove no other. Then do the same to what is
            left, with `suffixes` and its end. Return the result.

            The words are Arabic in Buckwalter's spelling, where case matters: `wAlktAb` is `w`
            (and), `Al` (the) and `ktAb` (book). The length test is what saves `wld` (boy).
        """,
        hints=[
            "A prefix that would leave too little is passed over, and a later one may still fit.",
            '`"AllAEb".lstrip("Al")` is not what you want. Use `startswith` and a slice, or '
            "`removeprefix`.",
        ],
        task=stemming_tasks.LIGHT_STEM,
        solution=solutions.light_stem,
        example=("wAlmElmAt", ["wAl", "Al", "w"], ["hA", "At"], 3),
    ),
    Debug(
        "5d",
        "broken-stems",
        "Links that point at the wrong words",
        minutes=15,
        goal="Keep the one condition on which aligning on stems depends.",
        reading=["morphology: Align on stems, extract from words", "morphology: What goes wrong"],
        text="""
            This program should stem both sentences, link `j` to `i` wherever `dictionary` maps the
            one stem to the other, and return the original words `(x[j], y[i])` of each link, in
            order of `j` and then `i`. `stems` gives a word's stem. A word stays as it is if it is
            not listed or its stem is empty, and a space inside a stem becomes `_`.
        """,
        hints=[
            "Print `x_stems` and `y_stems`; the grader shows what was printed. Is each as long as "
            "its sentence, and is each made of stems?",
            "In a correct program, could the test on the last line ever fail? If the links are "
            "right, look at what is done with them.",
        ],
        task=stemming_tasks.LINKED_WORDS,
        solution=solutions.linked_words,
        example=(
            ["casas", "del", "rey"],
            ["king", "s", "houses"],
            {"casas": "casa", "del": "de el", "houses": "hous", "s": ""},
            {"casa": "hous", "rey": "king"},
        ),
        bugs=[
            Bug("token-vanishes", ".split() or [word] for", ".split() for"),
            Bug("token-splits", '"_".join(piece)', '" ".join(piece)'),
            Bug("stems-in-output", "[(x[j], y[i]) for", "[(x_stems[j], y_stems[i]) for"),
        ],
    ),
    Challenge(
        "5e",
        "stem",
        "Your own stemmer",
        minutes=90,
        goal="Improve an aligner by changing only what it sees.",
        reading=["morphology"],
        text="""
            You get a list of pairs `(x, y)`. Return two dicts from word to stem, one for each side.
            The grader aligns your stems with Model 1 in both directions and grow-diag-final-and,
            and scores the links against gold links. A stem need not be a word. You may write rules
            for the two languages, or learn from the corpus. In the toy corpus, $x$ is Arabic in its
            own script, and $y$ is English.
        """,
        hints=[
            "Print the vocabulary sorted, and again sorted by the reversed word. Which beginnings "
            "and endings keep recurring?",
            "Arabic puts *and*, *the* and *with* in front of a word, so its first letters are the "
            "wrong ones to keep. A light stemmer with a few affixes goes a long way.",
            "Without knowing the language: a beginning or an ending is probably an affix if "
            "removing it from many words leaves another word of the corpus.",
        ],
        contest=contests.STEMMING,
        solution=solutions.learn_stems,
    ),
]
