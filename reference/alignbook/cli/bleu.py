"""Score translations against one or more references with BLEU.

Text is taken as tokenised, and any white space separates words. For raw text, `--tokenize 13a`
gives sacreBLEU's default score, which is the one that papers compare. Letter case matters. Give
each set of references as a file of its own; a blank line there is a missing reference.

Examples:
  alignbook bleu output.en test.en
  alignbook bleu raw-output.en raw-test.en --tokenize 13a
  alignbook bleu output.en test.en --baseline other.en    # is the difference more than luck?
"""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from typing import Any

from alignbook import __version__
from alignbook.cli._notes import untokenised
from alignbook.cli.options import Input, add_encoding, add_number, add_tokenize, at_least, report
from alignbook.corpus import Sentence
from alignbook.formats.translations import read_translations
from alignbook.translation import bleu, bootstrap


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("hypotheses", type=Input, metavar="HYPOTHESES", help="translations, one on each line")
    add("references", type=Input, metavar="REFERENCE", nargs="+", help="correct translations")
    add_tokenize(parser)
    add("--interval", action="store_true", help="add a 95%% confidence interval")
    add("--baseline", type=Input, metavar="FILE", help="compare with these, by paired bootstrap")
    about = "test sets that the bootstrap draws, 40 to a million"
    add_number(parser, "--samples", bootstrap.SAMPLES, about, at_least(40, 10**6))
    add_number(parser, "--seed", 0, "for the bootstrap", int)
    add("--no-smoothing", action="store_true", help="score 0 if no 4-gram matches, as multi-bleu")
    add("--json", action="store_true", help="print JSON, at full precision")
    add_encoding(parser)


def run(args: Namespace) -> None:
    files = [args.hypotheses, *filter(None, [args.baseline])]
    texts, references = read_translations(files, args.references, args.encoding, args.tokenize)
    system, *baseline = (bleu.corpus_statistics(text, references) for text in texts)
    counts, smooth = bleu.pooled(system), not args.no_smoothing
    resampling = args.samples, args.seed, smooth
    result: dict[str, Any] = {
        "bleu": bleu.bleu(counts, smooth),
        "precisions": [100 * p for p in bleu.precisions(counts, smooth)],
        "brevity_penalty": bleu.brevity_penalty(counts[0], counts[1]),
        "length": counts[0],
        "reference_length": counts[1],
        "signature": f"alignbook {__version__}, references {len(args.references)}, "
        f"tokenize {args.tokenize}, smoothing {'exp' if smooth else 'none'}",
    }
    if args.interval or baseline:
        result["signature"] += f", samples {args.samples}, seed {args.seed}"
    if args.interval:
        result["interval"] = bootstrap.confidence_interval(system, *resampling)
    if baseline:
        comparison = bootstrap.paired_bootstrap(system, baseline[0], *resampling)
        result["baseline"] = {"bleu": result["bleu"] - comparison.difference} | comparison._asdict()
    print(json.dumps(result) if args.json else _text(result))
    for note in _notes(args, texts[0], [each[0] for each in references], counts):
        report(f"note: {note}")


def _notes(
    args: Namespace,
    hypotheses: Sequence[Sentence],
    references: Sequence[Sentence],
    counts: bleu.Statistics,
) -> Iterator[str]:
    if args.tokenize == "none" and (word := untokenised(hypotheses) or untokenised(references)):
        yield f"the text does not look tokenised, so {word!r} is one word; try --tokenize 13a"
    if not counts[-1]:
        yield "BLEU is 0 because no translation has 4 words, so there are no 4-grams to match"
    elif args.no_smoothing and not counts[-2]:
        yield "BLEU is 0 because no 4-gram matches, and --no-smoothing was given"
    if missing := [n for n, each in enumerate(references) if hypotheses[n] and not each]:
        yield f"translations without a reference: {len(missing):,}, first on line {missing[0] + 1}"


def _text(result: dict[str, Any]) -> str:
    precisions = "/".join(f"{p:.1f}" for p in result["precisions"])
    lines = [
        "BLEU {bleu:.2f}  (precisions {0}, brevity penalty {brevity_penalty:.3f}, "
        "length {length} against {reference_length})".format(precisions, **result)
    ]
    if "interval" in result:
        lines.append("95% interval {:.2f} to {:.2f}".format(*result["interval"]))
    if "baseline" in result:
        lines.append(
            "baseline {bleu:.2f}, difference {difference:+.2f} "
            "(95% interval {low:+.2f} to {high:+.2f}), p = {p_value:.3f}".format(
                **result["baseline"]
            )
        )
    return "\n".join([*lines, result["signature"]])
