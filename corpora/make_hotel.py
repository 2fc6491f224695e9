"""Build toy/hotel.* from hotel.patterns: `python corpora/make_hotel.py`.

A guest raises one of several topics, usually in the manner that such a guest has for that topic.
Each topic and each manner belongs to several classes, so it is their combination that tells.
"""

import re
from pathlib import Path
from random import Random

HERE = Path(__file__).parent
SIZE = 3000
MANNERS = ["plain", "formal", "casual", "hurried"]
OUT_OF_CHARACTER = 0.1  # how often the manner is drawn from all four instead
GUESTS = {
    "business": {"booking": "formal", "bill": "hurried", "transport": "hurried", "meals": "casual"},
    "family": {"supplies": "casual", "repairs": "hurried", "meals": "formal", "booking": "casual"},
    "student": {"bill": "casual", "keys": "hurried", "outings": "casual", "repairs": "formal"},
    "tourist": {"outings": "formal", "transport": "casual", "supplies": "formal", "keys": "casual"},
}

Patterns = dict[str, list[tuple[str, str]]]


def read_patterns() -> Patterns:
    """Each list's name, and its alternatives as (Spanish, English)."""
    patterns: Patterns = {}
    for line in (HERE / "hotel.patterns").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            alternatives = patterns[line.strip("[]")] = []
        elif line and not line.startswith("#"):
            spanish, english = line.split(" | ")
            alternatives.append((spanish, english))
    return patterns


def expand(name: str, topic: str, patterns: Patterns, random: Random) -> tuple[str, str]:
    """One alternative of a list, with every slot filled alike in both languages."""
    spanish, english = random.choice(patterns[topic + name if name[0] == "." else name])
    for slot in re.findall(r"\{(.*?)\}", spanish):
        x, y = expand(slot, topic, patterns, random)
        spanish, english = spanish.replace(f"{{{slot}}}", x), english.replace(f"{{{slot}}}", y)
    return spanish, english


def hotel() -> list[tuple[str, str, str]]:
    """(Spanish, English, label) for distinct sentences, in random order."""
    patterns, random = read_patterns(), Random(0)
    rows: dict[str, tuple[str, str, str]] = {}
    while len(rows) < SIZE:
        guest = random.choice(list(GUESTS))
        topic, manner = random.choice(list(GUESTS[guest].items()))
        if random.random() < OUT_OF_CHARACTER:
            manner = random.choice(MANNERS)
        spanish, english = expand(manner, topic, patterns, random)
        rows.setdefault(spanish, (spanish, english, guest))
    return random.sample(list(rows.values()), SIZE)


if __name__ == "__main__":
    for suffix, lines in zip(["es", "en", "label"], zip(*hotel(), strict=True), strict=True):
        (HERE / f"toy/hotel.{suffix}").write_bytes("".join(f"{line}\n" for line in lines).encode())
