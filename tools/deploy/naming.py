"""Checks the skill's name against Amazon's rules for an invocation name, before any upload."""

import re

# From Amazon's page "Choose the Invocation Name for a Custom Skill". Its rules about trademarks,
# names of people and places, and clashes with Alexa's own features are left to its reviewers.
_SMALL_WORDS = {"a", "about", "an", "at", "by", "for", "of", "off", "the", "to", "up", "with"}
_RESERVED = {
    "for waking Alexa or naming a skill": "alexa amazon app echo skill",
    "for launching a skill": "ask begin enable launch load open play resume run start tell use",
    "for joining a name to a request": "about and by for from if in that to using whether with",
}


def fault_in(invocation_name: str) -> str | None:
    words = invocation_name.split()
    if not re.fullmatch(r"[a-z][a-z' .]*", invocation_name):
        return "it may hold only the letters A to Z, spaces, hyphens, apostrophes and full stops"
    for purpose, reserved in _RESERVED.items():
        if found := [word for word in words if word.removesuffix("'s") in reserved.split()]:
            return f'Amazon reserves the word "{found[0]}" {purpose}'
    if any("." in word and not re.fullmatch(r"[a-z]\.", word) for word in words):
        return 'a full stop may only follow a letter that stands alone, as in "b. b. c."'
    if len(words) < 2 or (len(words) == 2 and _SMALL_WORDS.intersection(words)):
        return "it needs two words, or three if one is an article or a preposition"
    return None
