"""An n-gram language model in back-off form: the $P(e)$ of paper B's Eq. 4.

This module only looks probabilities up. `kneser_ney` estimates them, and `formats.arpa` reads
those that other tools have estimated. All logarithms are natural.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Final, TypeAlias

from alignbook.corpus import Sentence, Word
from alignbook.inputs import Text, as_sentence, unexpected
from alignbook.translation.arguments import as_words

Ngram: TypeAlias = tuple[Word, ...]

# Each marker has a space in it and no word does, so even the word "<s>" is an ordinary word.
START: Final = "<sentence start>"
END: Final = "<sentence end>"
UNKNOWN: Final = "<unknown word>"


@dataclass(frozen=True)
class LanguageModel:
    r"""The probability of the n-grams that were seen, and a rule for all the others.

    `log_probabilities[(*h, w)]` is $\log p(w \mid h)$, and `UNKNOWN` must have one.
    `backoffs[h]` is $\log \gamma(h)$, and every `h` that starts a longer n-gram must have one.
    """

    log_probabilities: Mapping[Ngram, float] = field(repr=False)
    backoffs: Mapping[Ngram, float] = field(repr=False)

    @cached_property
    def order(self) -> int:
        """The length of the longest n-gram."""
        return max(map(len, self.log_probabilities))

    def step(self, context: Ngram, word: Word) -> tuple[float, Ngram]:
        r"""The log-probability of the next word, and the context for the word after it.

        $$p(w \mid h) = \begin{cases} \text{the stored value} & \text{if } hw \text{ was seen} \\
        \gamma(h) \, p(w \mid h') & \text{otherwise} \end{cases}$$

        $h'$ is $h$ without its first word. The new context keeps only the words that can still
        change a probability, so that the decoder can recombine more hypotheses.

        Examples:
            >>> model = LanguageModel({("a",): -1, ("b",): -2, ("a", "b"): -0.5}, {("a",): -0.25})
            >>> model.step(("a",), "b"), model.step(("a",), "a")
            ((-0.5, ()), (-1.25, ('a',)))
        """
        seen, backoffs = self.log_probabilities, self.backoffs
        ngram = (*context, word if (word,) in seen else UNKNOWN)
        total = 0.0
        while len(ngram) > 1 and ngram not in seen:
            total += backoffs.get(ngram[:-1], 0.0)
            ngram = ngram[1:]
        total += seen[ngram]
        while ngram and ngram not in backoffs:
            ngram = ngram[1:]
        return total, ngram

    def advance(self, context: Ngram, words: Sentence) -> tuple[float, Ngram]:
        """`step` through several words: their total log-probability, and the last context."""
        total = 0.0
        for word in words:
            log_probability, context = self.step(context, word)
            total += log_probability
        return total, context

    def log_probability(self, word: Word, history: Text = ()) -> float:
        r"""$\log p(w \mid h)$. At the start of a sentence, make `START` the first word of $h$."""
        if not isinstance(word, str) or (" " in word and word not in (START, END, UNKNOWN)):
            raise unexpected("word", "one word", word)
        words = [START] if history is START else as_sentence(history, "history")
        _, context = self.advance((), words)
        return self.step(context, word)[0]

    def sentence_log_probability(self, y: Text) -> float:
        r"""The chain rule, with each word looking back at most $n - 1$ words.

        $$\log P(y) = \sum_{i=1}^{|y| + 1} \log p(y_i \mid y_{i-n+1}^{i-1})$$

        $y_0$ is `START` and $y_{|y|+1}$ is `END`. Predicting the end is what makes the
        probabilities of sentences of all lengths sum to 1.

        Examples:
            >>> LanguageModel({("a",): -1, (END,): -2}, {}).sentence_log_probability("a a")
            -4.0
        """
        total = 0.0
        context: Ngram = (START,)
        for word in [*as_words(y), END]:
            log_probability, context = self.step(context, word)
            total += log_probability
        return total
