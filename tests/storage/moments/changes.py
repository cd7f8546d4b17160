"""Where a save now plays on differently, because a rule has changed on purpose.

Each change to format 1 names its probes, its step and its facts.
"""

from typing import NamedTuple

BOARD = "asking turn secret chain hints scores playable stage round streak streaker clue"
UNMOVED = object()


class Change(NamedTuple):
    rule: str
    step: int
    now: dict | object  # the facts at that step, or UNMOVED if they stay as they were before it
    lost_track_of: str = ""  # the facts that belong to another game from then on


_TOLD = Change("A4: no undo once a secret is out", 2, UNMOVED, BOARD)
_FREE = Change("W3: a repeated miss is free", 3, UNMOVED, "turn hints")
_CHANGES = {
    ("a streak", "undo"): _TOLD,
    ("round two", "undo"): _TOLD,
    ("a bonus chain", "undo"): _TOLD,
    ("a short match", "undo"): _TOLD,
    ("a match with Alexa", "undo"): _TOLD,
    ("the first wager", "undo"): _TOLD,
    ("the final", "undo"): _TOLD,
    ("asked to spell", "misspell"): _FREE,
    ("mid-spelling", "misspell"): _FREE,
    ("the last breath of a spelling", "misspell"): _FREE,
    ("hints at both ends", "misspell"): _FREE._replace(step=2, lost_track_of="asking turn hints"),
    ("every house rule", "press_on"): Change(
        "A1: any refused answer can be allowed", 2, {"taught: that counts": True}
    ),
    ("a short match", "look_in_elsewhere"): Change(
        "H7: a short match is played again as one",
        7,
        {"chain": ["apple", None, None, None, "service"], "playable": [1, 3]},
        "chain hints playable",
    ),
}
_WHO_IS_PLAYING = Change(
    "S4: solo asks who is playing, if it could be any of the usual players",
    9,
    {"asking": "players", "game": None, "seats": [], "taught: solo": False},
    "turn seconds chain hints scores playable",
)


def changes_in(name, probe, memory):
    """By step. `memory` is the household's, as format 1 saved it."""
    changes = [_CHANGES[name, probe]] if (name, probe) in _CHANGES else []
    people = {*memory.get("players", ())} - {"Alexa"}
    if probe == "look_in_elsewhere" and len(people) > 1 and not memory.get("solo_player"):
        changes.append(_WHO_IS_PLAYING)
    return {it.step: it for it in changes}


def as_it_is_said_now(step, last_heard):
    """H1: where she offers a helping hand in place of "Ready?", a yes would take it."""
    return ["say", "ready"] if step == ["say", "yes"] and "helping hand," in last_heard else step


def with_a_secret_pause(facts):
    """M7: whatever is said during the wagers or the final is secret, even between turns."""
    is_listening = facts.get("stage") in ("wagers", "final") and facts["asking"]
    return facts | {"secret": True} if is_listening else facts


def with_a_covered_board(facts):
    """S4: in any format, a solo chain is not shown until its player has said that it is theirs."""
    is_offered = facts.get("game") == "solo" and facts["asking"] == "resume"
    return facts | {"chain": None, "hints": None, "playable": []} if is_offered else facts


def comparable(key, value, *, has_played_on):
    """H5: a new hint may be another letter than it was. The tally of wins has no order."""
    if key == "hints" and value and has_played_on:
        return [len(it or "") for it in value]
    if key == "dashboard" and value:  # H7: par is what she scores with today's words
        return value | {"chains": [it | {"par": None} for it in value["chains"]]}
    if key == "wins" and isinstance(value, list):
        return sorted(map(list, zip(value[::2], value[1::2], strict=False)))
    return value
