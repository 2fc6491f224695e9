"""Correct implementations in many styles. None uses alignbook, and none may be called wrong."""

import math
import random
from array import array
from collections import Counter, defaultdict
from decimal import Decimal
from fractions import Fraction
from functools import cache
from itertools import permutations, product

from oracle.fertility_styles import model3_story, model4_story, model5_story

STYLES = [
    ("model3-joint", model3_story),
    ("model4-joint", model4_story),
    ("model5-joint", model5_story),
]


def style(task):
    def register(function):
        STYLES.append((task, function))
        return function

    return register


def f32(value):
    return array("f", [value])[0]


def em(corpus, iterations, one=1.0, null=("NULL",), start=None, rounded=lambda p: p):
    t = start or defaultdict(lambda: one / len({u for x, _ in corpus for u in x}))
    for _ in range(iterations):
        count, total = defaultdict(type(one)), defaultdict(type(one))
        for x, y in corpus:
            for u in x:
                z = rounded(sum(t[v, u] for v in [*null, *y]))
                for v in [*null, *y]:
                    count[v, u] = rounded(count[v, u] + rounded(t[v, u] / z))
                    total[v] = rounded(total[v] + rounded(t[v, u] / z))
        t = {(v, u): rounded(c / total[v]) for (v, u), c in count.items()}
    return t


@style("lexicon")
def flat_keys(corpus, iterations):
    """One dict keyed by word pairs, with NULL as a string"""
    return em(corpus, iterations)


@style("lexicon")
def fractions(corpus, iterations):
    """Fractions, with denominators kept below 10^12"""
    return em(corpus, iterations, Fraction(1), rounded=lambda p: p.limit_denominator(10**12))


@style("lexicon")
def decimals(corpus, iterations):
    """Decimal arithmetic, on the corpus backwards"""
    return em([(x[::-1], y[::-1]) for x, y in reversed(corpus)], iterations, Decimal(1))


@style("lexicon")
def single_precision(corpus, iterations):
    """Every operation rounded to 32 bits"""
    return em(corpus, iterations, null=["<eps>"], rounded=f32)


@style("lexicon")
def four_decimals(corpus, iterations):
    """The result rounded to four decimals"""
    return {cell: round(p, 4) for cell, p in em(corpus, iterations).items()}


@style("lexicon")
def without_null(corpus, iterations):
    """No NULL, as in most courses"""
    return em(corpus, iterations, null=())


@style("lexicon")
def from_partners(corpus, iterations):
    """Collins's start, 1/n(y)"""
    met = {(v, u) for x, y in corpus for u in x for v in ["NULL", *y]}
    n = Counter(v for v, _ in met)
    return em(corpus, iterations, start={(v, u): 1 / n[v] for v, u in met})


@style("lexicon")
def other_direction(corpus, iterations):
    """p(y | x), indexed by the generated word, without NULL"""
    table = em([(y, x) for x, y in corpus], iterations, null=())
    return {(generated, given): p for (given, generated), p in table.items()}


@style("lexicon")
def like_giza(corpus, iterations):
    """32 bits, a floor of 1e-7, and small counts dropped"""
    t = {}
    for k in range(iterations):
        counts = defaultdict(lambda: defaultdict(float))
        for x, y in corpus:
            for u in x:
                p = [max(t.get((v, u), 0), 1e-7) if k else 0.125 for v in ["NULL", *y]]
                share = f32(1 / f32(sum(p)))
                for v, q in zip(["NULL", *y], p, strict=True):
                    if q * share > 1e-7:
                        counts[v][u] = f32(counts[v][u] + f32(q * share))
        totals = {v: sum(row.values()) for v, row in counts.items()}
        t = {(v, u): f32(c / totals[v]) for v, row in counts.items() for u, c in row.items()}
    return {cell: float(f"{p:g}") for cell, p in t.items() if p > 1e-7}


@style("lexicon")
def logarithms(corpus, iterations):
    """Everything in log space"""

    def add(logs):
        return max(logs) + math.log(sum(math.exp(each - max(logs)) for each in logs))

    t = defaultdict(float)
    for _ in range(iterations):
        terms = defaultdict(list)
        for x, y in corpus:
            for u, v in product(x, [None, *y]):
                terms[v, u].append(t[v, u] - add([t[w, u] for w in [None, *y]]))
        c = {cell: add(logs) for cell, logs in terms.items()}
        t = {(v, u): c[v, u] - add([c[w, s] for w, s in c if w == v]) for v, u in c}
    return {cell: math.exp(value) for cell, value in t.items()}


@style("lexicon")
def bags_of_words(corpus, iterations):
    """Word types with their multiplicities, in a dense table updated in place"""
    bags = [(Counter(x), Counter([None, *y])) for x, y in corpus]
    xs, ys = ({word for pair in bags for word in pair[side]} for side in (0, 1))
    t = {v: dict.fromkeys(xs, 1 / len(xs)) for v in ys}
    for _ in range(iterations):
        c = defaultdict(Counter)
        for x, y in bags:
            for u, v in product(x, y):
                c[v][u] += x[u] * y[v] * t[v][u] / sum(y[w] * t[w][u] for w in y)
        for v, row in c.items():
            t[v].update({u: count / row.total() for u, count in row.items()})
    return t


@style("lexicon")
def enumeration(corpus, iterations):
    """A sum over every whole alignment"""
    t = defaultdict(lambda: 1.0)
    for _ in range(iterations):
        c = Counter()
        for x, y in corpus:
            every = [list(zip(a, x, strict=True)) for a in product(["", *y], repeat=len(x))]
            weights = [math.prod(t[cell] for cell in cells) for cells in every]
            total = sum(weights)
            for cells, weight in zip(every, weights, strict=True):
                for cell in cells:
                    c[cell] += weight / total
        t = {(v, u): c[v, u] / sum(n for (w, _), n in c.items() if w == v) for v, u in c}
    return t


@style("lexicon")
def recursion(corpus, iterations):
    """A memoised recursion with no table"""
    words = {u for x, _ in corpus for u in x}

    @cache
    def t(u, v, k):
        return c(u, v, k) / sum(c(w, v, k) for w in sorted(words)) if k else 1

    @cache
    def c(u, v, k):
        meetings = ((x.count(u) * [None, *y].count(v), [None, *y]) for x, y in corpus)
        return sum(n * t(u, v, k - 1) / sum(t(u, w, k - 1) for w in y) for n, y in meetings if n)

    givens = {v for _, y in corpus for v in [None, *y]}
    return {v: {u: t(u, v, iterations) for u in words} for v in givens}


@style("lexicon")
def numpy_float32(corpus, iterations):
    """Dense NumPy matrices of float32"""
    import numpy as np

    xs = sorted({u for x, _ in corpus for u in x})
    ys = [None, *sorted({v for _, y in corpus for v in y})]
    a = np.array([[x.count(u) for u in xs] for x, _ in corpus], np.float32)
    b = np.array([[[None, *y].count(v) for v in ys] for _, y in corpus], np.float32)
    t = np.ones((len(ys), len(xs)), np.float32)
    for _ in range(iterations):
        t = t * (b.T @ (a / (b @ t)))
        t /= t.sum(axis=1, keepdims=True)
    return {v: dict(zip(xs, row, strict=True)) for v, row in zip(ys, t, strict=True)}


@style("likelihood")
def bits(corpus, iterations):
    """Base 2, in 32 bits"""
    t = em(corpus, iterations, rounded=f32)
    words = (sum(t[v, u] for v in ["NULL", *y]) / (len(y) + 1) for x, y in corpus for u in x)
    return f32(sum(map(math.log2, words)))


@style("links")
def builtin_max(corpus, iterations):
    """32 bits, ties left to rounding, Pharaoh strings"""
    t = em(corpus, iterations, rounded=f32)
    for x, y in corpus:
        best = (max((t[v, u], i) for i, v in enumerate(["NULL", *y]))[1] for u in x)
        yield " ".join(f"{j}-{i - 1}" for j, i in enumerate(best) if i)


@style("posteriors")
def rows_of_tuples(x, y, table):
    """Tuples"""
    return [
        tuple(table[v][u] / sum(table[w][u] for w in [None, *y]) for v in [None, *y]) for u in x
    ]


def log_joint(x, y, prior, unigram, table):
    words = [unigram[v] for v in y] + [sum(table[v][u] for v in [None, *y]) for u in x]
    return f32(sum(math.log(p) if p else -math.inf for p in [prior, *words]))


@style("mixture")
def rotated_topics(corpus, priors, unigrams, lexicons):
    """32-bit scores, topics in another order"""
    topics = list(zip(priors, unigrams, lexicons, strict=True))
    topics = topics[1:] + topics[:1]
    new = [[0, Counter(), defaultdict(Counter)] for _ in topics]
    for x, y in corpus:
        logs = [log_joint(x, y, *topic) for topic in topics]
        z = [math.exp(each - max(logs)) for each in logs]
        for weight, (_, _, t), counts in zip([w / sum(z) for w in z], topics, new, strict=True):
            counts[0] += weight / len(corpus)
            for v in y:
                counts[1][v] += weight
            for u, v in product(x, [None, *y]):
                counts[2][v][u] += weight * t[v][u] / sum(t[w][u] for w in [None, *y])

    def shares(counts):
        return {word: count / counts.total() for word, count in counts.items()}

    tables = [{v: shares(row) for v, row in rows.items()} for _, _, rows in new]
    return [prior for prior, _, _ in new], [shares(words) for _, words, _ in new], tables


@style("decision")
def without_the_constant(corpus, priors, unigrams, lexicons):
    """32-bit scores without the factor 1/(|y| + 1)"""
    for x, y in corpus:
        yield max((log_joint(x, y, priors[c], unigrams[c], lexicons[c]), c) for c in priors)[1]


def shuffled(heuristic):
    def symmetrize(first, second):
        """Candidates in a random order"""
        links, order = first & second, sorted(first | second)
        random.Random(len(order)).shuffle(order)

        def free(j, i):
            return all(j != k for k, _ in links), all(i != h for _, h in links)

        size = -1
        while size < (size := len(links)):
            for j, i in order:
                if any(free(j, i)) and any(abs(j - k) <= 1 >= abs(i - h) for k, h in links):
                    links.add((j, i))
        for link in order if "final" in heuristic else ():
            if (all if heuristic.endswith("and") else any)(free(*link)):
                links.add(link)
        return sorted(links)

    return symmetrize


for name in ("grow-diag", "grow-diag-final", "grow-diag-final-and"):
    style(name)(shuffled(name))


def boxes(x, y, links, limit):
    for a, b, c, d in product(range(len(x)), range(len(x)), range(len(y)), range(len(y))):
        inside = [(a <= j <= b, c <= i <= d) for j, i in links]
        fits = b - a < limit > d - c and (True, True) in inside
        if fits and all(p == q for p, q in inside):
            inner = frozenset((j - a, i - c) for j, i in links if a <= j <= b)
            yield tuple(x[a : b + 1]), tuple(y[c : d + 1]), inner


@style("extraction")
def every_box(x, y, links, limit):
    """Every box, tested by the definition"""
    return [(f, e) for f, e, _ in boxes(x, y, links, limit)]


@style("phrases")
def first_links_seen(corpus, links, limit):
    """Counters; of equally frequent inner links, the first"""
    seen, words = defaultdict(Counter), Counter()
    for (x, y), a in zip(corpus, links, strict=True):
        for f, e, inner in boxes(x, y, a, limit):
            seen[f, e][inner] += 1
        words.update((x[j], y[i]) for j, i in a)
        words.update((u, None) for j, u in enumerate(x) if all(j != k for k, _ in a))
        words.update((None, v) for i, v in enumerate(y) if all(i != h for _, h in a))

    def share(counts, pair, side):
        return counts[pair] / sum(n for other, n in counts.items() if other[side] == pair[side])

    def weight(f, e, inner, side):
        own = (e, f)[side]
        for n, word in enumerate(own):
            met = [(f[j], e[i]) for j, i in inner if (i, j)[side] == n]
            met = met or [((None, word), (word, None))[side]]
            yield sum(share(words, pair, side) for pair in met) / len(met)

    table, counts = defaultdict(dict), {pair: n.total() for pair, n in seen.items()}
    for (f, e), n in seen.items():
        lex = [math.prod(weight(f, e, n.most_common(1)[0][0], side)) for side in (0, 1)]
        table[f][e] = share(counts, (f, e), 1), lex[1], share(counts, (f, e), 0), lex[0]
    return table


@style("aer")
def percentage(links, sure, possible):
    """One set of numbered links; a percentage with two decimals"""
    a, s, p = ({(n, *k) for n, ks in enumerate(z) for k in ks} for z in (links, sure, possible))
    return round(100 - 100 * (len(a & s) + len(a & (s | p))) / (len(a) + len(s)), 2)


def with_positions(corpus, iterations, t, prior):
    a = {}
    for _ in range(iterations):
        words, places = Counter(), Counter()
        for x, y in corpus:
            for j, u in enumerate(x, 1):
                p = [prior(a, i, j, len(y), len(x)) * t[v, u] for i, v in enumerate(["NULL", *y])]
                for i, v in enumerate(["NULL", *y]):
                    words[v, u] += p[i] / sum(p)
                    places[i, j, len(y), len(x)] += p[i] / sum(p)
        t = {(v, u): c / sum(words[k] for k in words if k[0] == v) for (v, u), c in words.items()}
        a = places
    return t


@style("model2")
def raw_position_counts(corpus, iterations, first):
    """Position counts left unnormalised, which cancels in the E step"""
    return with_positions(corpus, iterations, em(corpus, first), lambda a, *key: a.get(key, 1))


@style("diagonal")
def prior_by_formula(corpus, iterations, tension, null):
    """The prior computed anew for every link"""

    def prior(_, i, j, n, m):
        q = [math.exp(-tension * abs(k / n - j / m)) for k in range(1, n + 1)]
        return (1 - null) * q[i - 1] / sum(q) if i else null

    return with_positions(corpus, iterations, defaultdict(lambda: 1), prior)


def states(t, moves):
    """Och and Ney's states: a position, and the last real one."""
    every = [(0, k) for k in range(len(moves))] + [(i, i) for i in range(1, len(moves))]

    def step(j, old, new):
        possible = new[0] or new[1] == old[1]
        return Decimal(moves[old[1]][new[0]]) * Decimal(t[j][new[0]]) if possible else 0

    return every, step


def trellis(length, every, step):
    """The forward and backward tables over those states, and the probability of the sentence."""
    alpha, beta = [{s: int(s == (0, 0)) for s in every}], [dict.fromkeys(every, 1)]
    for j in range(length):
        alpha.append({s: sum(alpha[-1][r] * step(j, r, s) for r in every) for s in every})
        beta.insert(0, {r: sum(step(-1 - j, r, s) * beta[0][s] for s in every) for r in every})
    return alpha, beta, sum(alpha[-1].values())


@style("forward-backward")
def doubled_states(t, moves):
    """A NULL state for each position; Decimal in place of scaling"""
    every, step = states(t, moves)
    alpha, beta, total = trellis(len(t), every, step)
    rows = [
        [sum(a[s] * b[s] for s in every if s[0] == i) / total for i in range(len(moves))]
        for a, b in zip(alpha[1:], beta[1:], strict=True)
    ]
    return total.ln(), rows


def state_pairs(t, moves):
    """Each word, last real position and new position, with its posterior."""
    every, step = states(t, moves)
    alpha, beta, total = trellis(len(t), every, step)
    for j, r, s in product(range(len(t)), every, every):
        yield j, r[1], s[0], float(alpha[j][r] * step(j, r, s) * beta[j + 1][s] / total)


@style("jump-counts")
def every_path(pairs):
    """Every alignment is listed"""
    counts = Counter()
    for t, moves in pairs:
        paths = [(1, 0, [])]
        for emitted in t:
            paths = [
                (p * moves[k][i] * e, i or k, [*jumps, i - k] if i else jumps)
                for p, k, jumps in paths
                for i, e in enumerate(emitted)
            ]
        total = sum(p for p, _, _ in paths)
        for p, _, jumps in paths:
            for jump in jumps:
                counts[jump] += p / total
    return counts


@style("hmm")
def baum_welch(corpus, iterations, model1_iterations):
    """Relative frequencies of all jump widths"""
    t, widths = em(corpus, model1_iterations), defaultdict(lambda: 1)
    for _ in range(iterations):
        words, totals, jumps = Counter(), Counter(), Counter()
        for x, y in corpus:
            given = ["NULL", *y]
            rows = [[widths[i - k] for i in range(1, len(given))] for k in range(len(given))]
            moves = [[0.2, *(0.8 * w / (sum(row) or 1) for w in row)] for row in rows]
            for j, k, i, p in state_pairs([[t[v, u] for v in given] for u in x], moves):
                words[given[i], x[j]] += p
                totals[given[i]] += p
                jumps[i - k] += p if i else 0
        t, widths = {(v, u): c / totals[v] for (v, u), c in words.items()}, jumps
    return t


@style("viterbi")
def whole_paths(t, moves):
    """Each state keeps its whole path"""
    every, step = states(t, moves)
    best = {(0, 0): (1, [])}
    for j in range(len(t)):
        best = {
            s: max((p * step(j, r, s), [*a, s[0]]) for r, (p, a) in best.items()) for s in every
        }
    return max(best.values())[1]


@style("backoff")
def recursive_backoff(y, ngrams, backoffs):
    """Recursion on the whole history"""

    def score(words):
        text = " ".join(words)
        return (
            ngrams[text]
            if text in ngrams
            else backoffs.get(text.rpartition(" ")[0], 0) + score(words[1:])
        )

    words = ["<s>", *(w if w in ngrams else "<unk>" for w in y), "</s>"]
    return sum(score(words[:n]) for n in range(2, len(words) + 1))


@style("kneser-ney")
def counted_on_demand(y, text, order, discount):
    """Counts found by scanning the text"""
    lines = [("<s>", *words, "</s>") for words in text]
    words = {w for line in lines for w in line[1:]} | {"<unk>"}

    def count(g):
        before = [s[i - 1] for s in lines for i in range(len(s)) if s[i : i + len(g)] == g]
        return len(before if len(g) == order or g[0] == "<s>" else set(before))

    def p(w, h):
        shorter, counts = p(w, h[1:]) if h else 1 / len(words), [count((*h, v)) for v in words]
        freed = discount * sum(map(bool, counts)) * shorter
        return (max(count((*h, w)) - discount, 0) + freed) / sum(counts) if any(counts) else shorter

    s = ("<s>", *y, "</s>")
    return sum(math.log(p(s[i], s[max(0, i - order + 1) : i])) for i in range(1, len(s)))


@style("decoder")
def cuts_and_orders(x, table, bigrams, distortion):
    """Every cut, order and choice"""
    results = []
    for cuts in product([0, 1], repeat=len(x) - 1):
        ends = [0, *(n for n, cut in enumerate(cuts, 1) if cut), len(x)]
        for spans in permutations(zip(ends, ends[1:], strict=False)):  # noqa: RUF007
            jumps = sum(abs(a - b) for (a, _), (_, b) in zip(spans, [(0, 0), *spans], strict=False))
            for choice in product(*(table.get(" ".join(x[a:b]), {}).items() for a, b in spans)):
                y = " ".join(text for text, _ in choice).split()
                fluency = sum(
                    bigrams[f"{v} {w}"] for v, w in zip(["<s>", *y], [*y, "</s>"], strict=True)
                )
                results.append((sum(p for _, p in choice) + fluency + distortion * jumps, y))
    return max(results)[::-1]


@style("bleu")
def like_multi_bleu(hypotheses, references):
    """Lists of n-grams; no smoothing; two decimals"""
    c, r, right, total = 0, 0, Counter(), Counter()
    for h, refs in zip(hypotheses, references, strict=True):
        c, r = c + len(h), r + min((abs(len(s) - len(h)), len(s)) for s in refs)[1]
        for n in range(1, 5):
            ours, *theirs = (
                [tuple(s[i : i + n]) for i in range(len(s) - n + 1)] for s in [h, *refs]
            )
            right[n] += sum(min(ours.count(g), max(s.count(g) for s in theirs)) for g in set(ours))
            total[n] += len(ours)
    precision = math.prod(right[n] / (total[n] or 1) for n in range(1, 5)) ** 0.25
    return round(100 * min(1, math.exp(1 - r / c)) * precision, 2)


@style("agreement")
def geometric_mean(x_given_y, y_given_x):
    """A threshold on the geometric mean"""
    return [
        (j, i)
        for j, (_, *row) in enumerate(x_given_y)
        for i, p in enumerate(row)
        if math.sqrt(p * y_given_x[i][j + 1]) > math.sqrt(0.1)
    ]


@style("buckwalter")
def generate_and_compare(word, dictionary):
    """Every word of the dictionary is generated"""
    prefixes, stems, suffixes = (
        [(form, *entry) for form, entries in dictionary[name].items() for entry in entries]
        for name in ("prefixes", "stems", "suffixes")
    )
    return [
        f"{a[1]}+{b[1]}+{c[1]}"
        for a, b, c in product(prefixes, stems, suffixes)
        if a[0] + b[0] + c[0] == word
        and b[2] in dictionary["prefix_stem"][a[2]]
        and c[2] in dictionary["prefix_suffix"][a[2]]
        and c[2] in dictionary["stem_suffix"][b[2]]
    ]


@style("e-step")
def counter_of_pairs(corpus, lexicon):
    """A Counter keyed by word pairs"""
    counts = Counter()
    for x, y in corpus:
        for u, v in product(x, [None, *y]):
            counts[v, u] += lexicon[v][u] / sum(lexicon[w][u] for w in [None, *y])
    return counts


@style("m-step")
def divided_in_place(counts):
    """The counts are divided where they stand"""
    for row in counts.values():
        total = sum(row.values())
        for u in row:
            row[u] /= total
    return counts


@style("iteration")
def from_a_given_table(corpus, lexicon):
    """The same loop as for training, with another start"""
    start = {(v, u): p for v, row in lexicon.items() for u, p in row.items()}
    return em(corpus, 1, null=[None], start=start)
