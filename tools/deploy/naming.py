"""Checks the skill's name against Amazon's rules for an invocation name, before any upload."""

import re

_SMALL_WORDS = {"a", "an", "the", "for", "of", "to"}
_WAKE_WORDS = {"alexa", "amazon", "echo", "skill", "app"}
_LAUNCH_WORDS = {"ask", "begin", "enable", "launch", "load", "open", "tell"}


def fault_in(invocation_name: str) -> str | None:
    words = invocation_name.split()
    if not re.fullmatch(r"[a-z][a-z' .]*", invocation_name):
        return "it may hold only the letters A to Z, spaces, hyphens, apostrophes and full stops"
    if len(words) < 2 or (len(words) == 2 and _SMALL_WORDS.intersection(words)):
        return "it needs two words, or three if one is an article or a preposition"
    if reserved := sorted((_WAKE_WORDS | _LAUNCH_WORDS).intersection(words)):
        return f'Amazon reserves the word "{reserved[0]}"'
    return None
