"""The oracle says nothing false about any two variations made together.

There are thousands of pairs, so a seeded sample is tested. PAIRS_PER_TASK=100000 tests them all.
Each variation alone is tested in `test_catalogue`.
"""

import os
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from alignbook.oracle.catalogue import TASKS
from alignbook.oracle.check import check
from alignbook.oracle.diagnosis import compatible
from oracle.truth import assert_truthful

PAIRS_PER_TASK = int(os.environ.get("PAIRS_PER_TASK", "2"))


def sampled_pairs():
    links = TASKS["links"]
    mimics = links.variation("best-x-for-each-y"), links.variation("e-step-over-x")
    yield pytest.param(links, mimics, id="links/two mistakes that mimic the other direction")
    for task in TASKS.values():
        pairs = list(filter(compatible, combinations(task.variations, 2)))
        for pair in Random(task.name).sample(pairs, min(PAIRS_PER_TASK, len(pairs))):
            yield pytest.param(task, pair, id="/".join([task.name, *(v.name for v in pair)]))


@pytest.mark.parametrize(("task", "pair"), list(sampled_pairs()))
def test_nothing_false_is_said_about_a_pair(task, pair):
    if not any(v.rare or v.erratic for v in pair):
        task = replace(task, hard_cases=lambda seed: ())
    verdict = check(task, task.implementation(*(v.name for v in pair)), time_limit=None)
    assert_truthful(task, pair, verdict)
    if not any(v.fix or v.on_request for v in pair):
        assert verdict, str(verdict)
