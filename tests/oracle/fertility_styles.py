"""Models 3 to 5 as their stories tell them, one word at a time, and as NLTK has them."""

import math
from collections import defaultdict


def words_term(x, a, y, t, n, p1):
    spurious, m = a.count(0), len(x)
    p = math.factorial(m - spurious) / math.factorial(spurious) / math.factorial(m - 2 * spurious)
    p *= p1**spurious * (1 - p1) ** (m - 2 * spurious)
    p *= math.prod(n[v][a.count(i + 1)] for i, v in enumerate(y))
    return p * math.prod(t[y[i - 1] if i else None][u] for u, i in zip(x, a, strict=True))


def tablets(a, y):
    found = ([j + 1 for j in range(len(a)) if a[j] == i + 1] for i in range(len(y)))
    return [(v, tablet) for v, tablet in zip(y, found, strict=True) if tablet]


def model3_story(x, a, y, t, n, p1, d):
    """The factorial built up word by word"""
    p = words_term(x, a, y, t, n, p1)
    for j, i in enumerate(a, 1):
        p *= d[i][j] * a[:j].count(i) if i else 1
    return math.log(p)


def model4_story(x, a, y, t, n, p1, classes, head, tail):
    """A running centre; logarithms to base 10"""
    p, centre, before = words_term(x, a, y, t, n, p1), 0, "start"
    for v, tablet in tablets(a, y):
        p *= head[before][classes[x[tablet[0] - 1]]][tablet[0] - centre]
        for k in range(1, len(tablet)):
            p *= tail[classes[x[tablet[k] - 1]]][tablet[k] - tablet[k - 1]]
        centre, before = -(-sum(tablet) // len(tablet)), classes[v]
    return math.log10(p)


def model5_story(x, a, y, t, n, p1, classes, head, tail):
    """A list of the free places, from which each word is taken out"""
    p, centre, free = words_term(x, a, y, t, n, p1), 0, list(range(1, len(x) + 1))
    for _, tablet in tablets(a, y):
        for k, j in enumerate(tablet):
            ahead = [place for place in free if k == 0 or place > tablet[k - 1]]
            jump = ahead.index(j) + 1 - (0 if k else sum(place <= centre for place in free))
            p *= (tail if k else head)[classes[x[j - 1]]][len(ahead) - len(tablet[k + 1 :])][jump]
            free.remove(j)
        centre = -(-sum(tablet) // len(tablet))
    return math.log(p)


def entries(table, *keys):
    """Each number of a nested table, after the keys that lead to it."""
    for key, item in table.items():
        yield from entries(item, *keys, key) if isinstance(item, dict) else [(*keys, key, item)]


def nltk_joint(name, x, a, y, t, n, p1, fill, classes=None):
    """NLTK's `prob_t_a_given_s`, once `fill` has put the distortions into the model."""
    from nltk import translate
    from nltk.translate.ibm_model import AlignmentInfo

    bitext, classes = [translate.AlignedSent(list(x), list(y))], defaultdict(str, classes or {})
    model = getattr(translate, name)(bitext, 0, *[classes] * (0 if name == "IBMModel3" else 2))
    model.p1 = p1
    model.translation_table = {u: {v: t[v][u] for v in t} for u in x}
    model.fertility_table = {phi: {v: n[v][phi] for v in n} for phi in range(4)}
    fill(model)
    cepts = [[j for j, k in enumerate(a, 1) if k == i] for i in range(len(y) + 1)]
    return math.log(model.prob_t_a_given_s(AlignmentInfo((0, *a), (None, *y), ("", *x), cepts)))


def nltk_model3(x, a, y, t, n, p1, d):
    def fill(model):
        for i, j, p in entries(d):
            model.distortion_table[j][i][len(y)][len(x)] = p

    return nltk_joint("IBMModel3", x, a, y, t, n, p1, fill)


def nltk_model4(x, a, y, t, n, p1, classes, head, tail):
    def fill(model):
        for A, B, jump, p in entries(head):
            model.head_distortion_table[jump][None if A == "start" else A][B] = p
        for B, jump, p in entries(tail):
            model.non_head_distortion_table[jump][B] = p

    return nltk_joint("IBMModel4", x, a, y, t, n, p1, fill, classes)


def nltk_model5(x, a, y, t, n, p1, classes, head, tail):
    def fill(model):
        for ours, theirs in (head, model.head_vacancy_table), (tail, model.non_head_vacancy_table):
            for B, room, jump, p in entries(ours):
                theirs[jump][room][B] = p

    return nltk_joint("IBMModel5", x, a, y, t, n, p1, fill, classes)
