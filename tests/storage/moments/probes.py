"""What is said after a save, so that each stored field shows its effect.

A probe yields steps, as in scripts.py. `echo` gives the Echo that is in use.
"""

from storage.moments.scripts import (
    KITCHEN,
    LAUNCH,
    SILENCE,
    last_letters,
    link,
    link_alone,
    miss,
    same_link,
    solve,
    unknown,
)

MEMORY = ["what are the house rules", "what are our rulings", "what are our records"]
_IN_CHAIN_WORDS = ("link", "guess")
_MOST_TURNS = 60
_ANSWERS = {
    "game": "the chain game",
    "players": "Ann and Ben",
    "count": "two",
    "wager": "half",
    "who_said": "Ben",
    "forget_us": "no",
}


def move(table):
    if table["asking"] == "combination":
        return link if table["length"] < 2 else "pass"
    return solve if table["asking"] in _IN_CHAIN_WORDS else _ANSWERS.get(table["asking"], "yes")


def look_round(echo):
    yield from ["what's the score", *MEMORY, "how am I doing", "how long is left", move]


def play_to_the_end(echo):
    for _ in range(_MOST_TURNS):
        if echo().table["asking"] in ("play_again", None):
            break
        yield move
    yield from ["what are our records", "play again", move]


def undo(echo):
    yield from ["undo", *MEMORY, "play chain words"]
    while echo().table["asking"] in ("new_game", "same_players", "players"):
        yield move
    yield from ["hint", solve, solve] if echo().table["asking"] in _IN_CHAIN_WORDS else []


def overrule(echo):
    if echo().table["game"] == "chain_game":
        yield from ["that counts", "challenge", "no", "what are our records", move, "wrong names"]
    elif echo().table["reveal"]:
        yield from ["I said fifty", "undo", "what are our records"]


def stumble(echo):
    if echo().table["asking"] == "combination":
        yield from [link_alone, unknown]
    elif echo().table["asking"] in _IN_CHAIN_WORDS:
        yield from ["let me think", "z z"]


def press_on(echo):
    if echo().table["asking"] == "combination":
        yield same_link
    elif echo().table["asking"] in _IN_CHAIN_WORDS:
        yield last_letters


def misspell(echo):
    if echo().table["asking"] in _IN_CHAIN_WORDS:
        yield from ["gherkin", miss]


def fall_silent(echo):
    if echo().table["turn"]:
        yield from [SILENCE, "ready"]


def appeal_at_the_door(echo):
    yield LAUNCH
    if echo().table["broken_by"]:
        yield from ["that counts", "pass", "ready"]


def look_in_elsewhere(echo):
    yield from [KITCHEN, ["launch", "", 60], "resume chain words", "resume the chain game"]
    yield from ["stop", LAUNCH, "no", "play again", "stop", ["launch", "play solo chain words"]]


def returning(probe):
    def after_resuming(echo):
        yield LAUNCH
        if echo().table["asking"] == "resume":
            yield "resume"
        yield from probe(echo)

    after_resuming.__name__ = probe.__name__
    return after_resuming


_IN_A_SESSION = [
    *(look_round, play_to_the_end, undo, overrule),
    *(stumble, press_on, misspell, fall_silent),
]
PROBES = [*map(returning, _IN_A_SESSION), appeal_at_the_door, look_in_elsewhere]
# What the built-in box deals next may change, so this draws nothing from it.
WITHOUT_DRAWS = [returning(fall_silent)]
