"""Requests that are certain, and those with slots. `patterns.py` describes the files here.

A sentence accounts for a whole utterance. It is written without contractions, which `tokens.py`
undoes in what is heard.
"""

from functools import cache
from pathlib import Path

from chain_game.language.acts import Command
from chain_game.language.en.amounts import is_a_number
from chain_game.language.en.names import could_be_people
from chain_game.language.en.tokens import NEGATORS, affirmed, denies, runs_on
from chain_game.language.grammar import Grammar, Language, word_set, written
from chain_game.language.patterns import Pattern, patterns_in
from chain_game.name import INVOCATION_NAME

_FILES = ("table", "games", "playing", "people", "rules")  # of two equal matches, the earlier wins
_LONGEST_PAIR = 5

_OPENERS = (
    "(alexa|oh|ooh|ah|aw|ugh|okay|hey|well|so|sorry|and|but|then|now|wait)",
    "(no|nah|nope|nevermind|yes|yeah|yep|haan|chalo|righto|i said)",
    "(ha|haha|ha ha|right|alright|all right|fine|whatever|come on|hang on|hold on|let us|guys)",
    "(can|could|shall|may|will|would) (we|i|you)",
    "(i|we) (want|would like|need) [to|you to]",
    "(i|we) (have to|have got to|got to|should|think|will|are going to)",
    "(i am sorry|excuse me|go ahead and|time to|it is time to|how about|how about we)",
)
_CLOSERS = (
    "(alexa|now|thanks|thank you|then|again|instead|sorry|guys|for me|for us|this time|okay)",
    "(mum|mom|mummy|mommy|dad|daddy|grandma|grandpa|granny|nana|everyone|everybody|from now on)",
    "(auntie|aunty|uncle|grandad|dear|love|darling|by the way|for a bit|for now)",
    "(if you can|if that is okay|will you|would you|can you|can we)",
)
_SOFTENERS = word_set("um uh er erm hmm please just really totally actually definitely even")


_ENGLISH = Language(
    _OPENERS,
    _CLOSERS,
    _SOFTENERS,
    {
        "name": could_be_people,
        "other": could_be_people,
        "number": lambda tokens: is_a_number(written(tokens)),
        "pair": lambda tokens: len(tokens) <= _LONGEST_PAIR,
        "details": bool,
    },
    NEGATORS,
    affirmed,
    denies,
    runs_on,
)


@cache
def sentences() -> Grammar:
    files = (Path(__file__).with_name(f"{name}.txt") for name in _FILES)
    patterns = [it for file in files for it in patterns_in(file.read_text(encoding="utf-8"))]
    if not INVOCATION_NAME.endswith("chain game"):  # the first game then answers to both names
        renamed = f"[play|start] [the] {INVOCATION_NAME.removeprefix('the ')}"
        for text in (renamed, f"{renamed} {{details}}"):
            patterns.append(Pattern(Command.PLAY_CHAIN_GAME, text, [], []))
    return Grammar(patterns, _ENGLISH)
