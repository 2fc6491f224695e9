"""The options that give a corpus its tags."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from alignbook.cli import options
from alignbook.corpus import Corpus, Sentence
from alignbook.errors import InputError

MODEL = "ibm2-tags"


def add_tags(parser: ArgumentParser) -> None:
    """`--tags-x` and `--tags-y`. `tagged(args, corpus, model)` reads them."""
    add = parser.add_argument_group(f"parts of speech, for {MODEL}").add_argument
    about = "the tags of x: a line of them for each sentence, or CoNLL-U (default: induce classes)"
    add("--tags-x", type=options.Input, metavar="FILE", help=about)
    add("--tags-y", type=options.Input, metavar="FILE", help="the same for y")


def tagged(args: Namespace, corpus: Corpus, model: str) -> Corpus:
    """The corpus with the tags that `add_tags` asked for, which `model` must have a use for."""
    if not (args.tags_x or args.tags_y):
        return corpus
    if model != MODEL:
        raise InputError(f"`tags-x` and `tags-y` need the model {MODEL}, not {model}")
    from alignbook.formats.tags import read_tags  # not at every command's start-up

    def side(file: str | None, sentences: Sequence[Sentence]) -> Sequence[Sentence]:
        return read_tags(file, sentences, args.encoding, options.report) if file else sentences

    xs, ys = side(args.tags_x, [x for x, _ in corpus]), side(args.tags_y, [y for _, y in corpus])
    return list(zip(xs, ys, strict=True))
