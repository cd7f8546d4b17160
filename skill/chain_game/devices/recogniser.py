"""Stands in for Alexa's language understanding: text becomes an intent of the interaction model."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from chain_game.alexa.intents import FALLBACK_INTENT
from chain_game.alexa.model import interaction_model
from chain_game.language.grammar import bare

_LONGEST_SAMPLE = 60  # words; anything longer can only be the catch-all

# Amazon supplies the built-in intents' phrases, so they are not in the model.
BUILT_IN_PHRASES = {
    "AMAZON.YesIntent": ("yes", "yes please", "sure"),
    "AMAZON.NoIntent": ("no", "no thanks"),
    "AMAZON.HelpIntent": ("help", "help me", "can you help me"),
    "AMAZON.RepeatIntent": ("repeat", "repeat that", "say that again"),
    "AMAZON.StartOverIntent": ("start over", "restart", "start again"),
    "AMAZON.PauseIntent": ("pause", "pause that"),
    "AMAZON.ResumeIntent": ("resume", "continue"),
    "AMAZON.StopIntent": ("stop",),
    "AMAZON.CancelIntent": ("cancel",),
    "AMAZON.NavigateHomeIntent": (),
}


def recognise(text: str, locale: str) -> dict[str, Any]:
    """The `intent` of an IntentRequest. The sample with the most fixed words wins."""
    words = text.split()
    if not any(map(bare, words)):
        return {"name": FALLBACK_INTENT, "slots": {}}
    name, slots = next(
        (name, slots)
        for name, sample in _samples(locale)
        if (slots := _fitted(sample, words)) is not None
    )
    return {"name": name, "slots": {it: {"name": it, "value": said} for it, said in slots.items()}}


def fill_slots(sample: Sequence[str], words: Sequence[str]) -> dict[str, str] | None:
    """The words, as written, that each slot takes; None if the sample does not fit."""
    if not sample or not words:
        return None if sample or words else {}
    head, *rest = sample
    if not head.startswith("{"):
        return fill_slots(rest, words[1:]) if bare(words[0]) == head else None
    for end in range(1, len(words) + 1):
        if (slots := fill_slots(rest, words[end:])) is not None:
            return {head[1:-1]: " ".join(words[:end]), **slots}
    return None


def _fitted(sample: list[str], words: list[str]) -> dict[str, str] | None:
    if len(sample) == 1 and sample[0].startswith("{"):
        return {sample[0].strip("{}"): " ".join(words)}
    return fill_slots(sample, words) if len(words) <= _LONGEST_SAMPLE else None


@cache
def _samples(locale: str) -> list[tuple[str, list[str]]]:
    samples = [
        (intent["name"], [bare(word) for word in sample.split()])
        for intent in interaction_model(locale)["interactionModel"]["languageModel"]["intents"]
        for sample in (*intent["samples"], *BUILT_IN_PHRASES.get(intent["name"], ()))
    ]
    return sorted(samples, key=lambda it: -sum(not word.startswith("{") for word in it[1]))
