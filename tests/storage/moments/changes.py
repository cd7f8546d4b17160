"""Rules that have changed on purpose since a format was released.

A probe is followed up to the first reply that comes under one, since from there the old release
played another game. Whatever differs before that is a save that has not opened whole.
"""

import re

# What was said, and what she now replies.
_SINCE_FORMAT_1 = {
    "S4: solo asks who is playing": ("solo", r"Who's playing\?$"),
    "A1: any refused answer can be allowed": ("", r"other word.*If it should count"),
    "A1: also when it could have been a command": ("that counts", r": start over"),
    "A2: a challenge may come after the horn": ("challenge", r"^A challenge!"),
    "A4: no undo once a secret is out": ("undo", r"can't be taken back"),
    "H7: a short match is played again as one": ("play again", r"^A short match"),
    "W3: a repeated miss is free": ("", r"been tried"),
    "H4: she plays differently": ("", r"mine is|Mine is|I say|I've got|I'll try|I pass|I'm stu"),
}


def is_under_a_new_rule(step, text):
    rules = _SINCE_FORMAT_1.values()
    return any(said in str(step) and re.search(reply, text) for said, reply in rules)


def still_expected(step, facts):
    """M7: a pause in the final is now secret too. H4: her own answer is worked out afresh."""
    if step[0] == "repeat" and "Alexa" in facts.get("seats", ()):
        return {"saved": facts["saved"]}
    is_paused = facts.get("stage") in ("wagers", "final") and not facts["secret"]
    return {key: it for key, it in facts.items() if key != "secret" or not is_paused}


def comparable(key, value, *, has_played_on):
    """H5: a new hint may be another letter than it was. The tally of wins has no order."""
    if key == "hints" and value and has_played_on:
        return [len(it or "") for it in value]
    if key == "wins" and isinstance(value, list):
        return sorted(map(list, zip(value[::2], value[1::2], strict=False)))
    return value
