"""The facts in a response, apart from its wording.

Fixtures hold the names in PHRASES, and never the patterns: when a line is reworded, mend its
pattern here. Of what a pattern captures, only the names and numbers count.
"""

import re

VIEW = [
    *("asking", "game", "turn", "winners", "seconds", "secret"),
    *("combination", "links", "played", "length", "broken_by", "contenders"),
    *("chain", "hints", "scores", "playable", "stage", "round", "streak", "streaker"),
    *("clue", "reveal", "dashboard"),
]
# Only for what the public view does not show.
PHRASES = {
    "not saving": r"can't save|couldn't save",
    "left just now": r"Back to it",
    "offer to resume": r"Shall we resume|^(?!Back to it).*Is that you",
    "rounds": r"This is round \d of (\d)",
    "thinking used up": r"No more thinking",
    "rule: links": r"(?:^|\. )(\d+) links? each",
    "rule: extra links": r"Extra links: (.*?)\.",
    "rule: relaxed clock": r"relaxed clock for ([\w ,]*):",
    "rule: usual clock": r"normal clock for (.*?)\.",
    "rule: no repeats": r"No repeats in",
    "rule: fresh link": r"No keeping the same",
    "rule: easy": r"Easy cards",
    "rule: brief": r"I'll be brief",
    "rule: chatty": r"I'll be chatty",
    "rule: level": r"I'll play at (\w+)",
    "allowed": r"You've allowed (.*?)\.",
    "ruled out": r"You've ruled out (.*?)\.",
    "longest chain": r"Your longest chain is (\d+)",
    "top score": r"household record is (\d+), by (.*?)\.",
    "wins": r"Wins: (.*?)\.",
    "team": r"Team \w+ is (.*?)\.",
    "taught: the chain game": r"I give you a pair",
    "taught: chain words": r"guess correctly to score",
    "taught: solo": r"You start with 1000",
    "taught: letters": r"Each miss earns",
    "taught: passing": r"That passes the turn|counts as a miss",
    "taught: streaks": r"A streak adds",
    "taught: wagers": r"Wager any of",
    "taught: secrets": r"cover your ears",
    "taught: that counts": r"If it should count",
    "taught: i said it": r"only hear when my light",
    "taught: levels": r"You can ask for easy",
}
_JOINING_WORDS = {"and", "has", "have"}


def facts_after(house, step):
    response = house.take(step)
    if response is None:
        return _phrases_in(house.family.text) if step[0] == "silence" else {}
    table = response["sessionAttributes"]["table"]
    facts = {key: table[key] for key in VIEW}
    facts["seats"] = list(table["links"] or table["scores"] or ())
    return facts | _phrases_in(house.family.text)


def holds(new, old):
    """Whether every old value is still there. Keys may have been added."""
    if isinstance(old, dict):
        return isinstance(new, dict) and all(holds(new.get(key, ...), old[key]) for key in old)
    if isinstance(old, list):
        return isinstance(new, list) and len(new) == len(old) and all(map(holds, new, old))
    return new == old


def _phrases_in(text):
    return {name: _heard(pattern, text) for name, pattern in PHRASES.items()}


def _heard(pattern, text):
    if found := re.search(pattern, text):
        words = re.findall(r"\w+", " ".join(found.groups()))
        return [word for word in words if word not in _JOINING_WORDS] or True
    return False
