"""The interaction model's source. `make models` writes one file for each locale from it."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from chain_game.alexa import intents
from chain_game.content.box import REGIONS
from chain_game.language.acts import Command
from chain_game.language.en.sentences import sentences
from chain_game.language.grammar import word_set
from chain_game.language.patterns import expand, samples
from chain_game.name import INVOCATION_NAME
from chain_game.words import familiar

LOCALES = ("en-US", "en-GB", "en-CA", "en-AU", "en-IN")

_ANSWER_TYPE = "ANSWER"
_COMMAND_WORDS = word_set(
    "stop cancel exit quit help next yes no repeat pause resume start play pass go ready score "
    "game chain top bottom over off"
)
_OTHER_ANSWERS = (
    *("ann and ben", "ann ben and cy", "mom dad and sam", "two", "three players", "three of us"),
    *("wager twenty", "wager one hundred and fifty", "forty", "half", "all of it", "nothing"),
    *("h. o. u. s. e.", "c. a. t.", "b. a. double l.", "b. as in boy", "alpha bravo charlie"),
    *("is it house", "how about truck stop", "fire banana no wait fire drill"),
)
_EXAMPLES = {
    "name": "ben",
    "other": "ann",
    "number": "two",
    "pair": "big top",
    "details": "two",
}


@cache
def interaction_model(locale: str) -> dict[str, Any]:
    values = [{"name": {"value": value}} for value in sorted(set(_answers(REGIONS.get(locale))))]
    language_model = {
        "invocationName": INVOCATION_NAME,
        "modelConfiguration": {"fallbackIntentSensitivity": {"level": "LOW"}},
        "intents": list(_intents()),
        "types": [{"name": _ANSWER_TYPE, "values": values}],
    }
    return {"interactionModel": {"languageModel": language_model}}


def _intents() -> Iterator[dict[str, Any]]:
    for name in (*intents.BUILT_IN, intents.FALLBACK_INTENT):
        yield {"name": name, "samples": []}
    for name, command in intents.WITHOUT_DETAILS.items():
        yield {"name": name, "samples": [it for it in _sentences(command) if "{" not in it]}
    for name, command in intents.WITH_DETAILS.items():
        slots = [{"name": intents.DETAILS_SLOT, "type": "AMAZON.SearchQuery"}]
        samples = [it for it in _sentences(command) if "{" in it]
        yield {"name": name, "slots": slots, "samples": samples}
    slots = [{"name": intents.ANSWER_SLOT, "type": _ANSWER_TYPE}]
    yield {"name": intents.ANSWER_INTENT, "slots": slots, "samples": [f"{{{intents.ANSWER_SLOT}}}"]}


def _sentences(command: Command, each: Callable[[str], Iterator[str]] = expand) -> list[str]:
    patterns = (it.text for it in sentences().patterns if it.command is command)
    return sorted({sentence for pattern in patterns for sentence in each(pattern)})


def _answers(region: str | None) -> Iterator[str]:
    """Values that teach the catch-all what it will hear. It passes on other words too."""
    yield from _OTHER_ANSWERS
    for entry in familiar.everything():
        words = entry.combination.split()
        if entry.region in (None, region) and (
            entry.grade == 1 or _COMMAND_WORDS.intersection(words)
        ):
            yield entry.combination
            yield from (word for word in words if word not in _COMMAND_WORDS)
    own_intents = {*intents.BUILT_IN.values(), *intents.WITHOUT_DETAILS.values(), Command.PLAYERS}
    for command in Command:
        if command not in own_intents:
            yield from (sentence.format(**_EXAMPLES) for sentence in _sentences(command, samples))
