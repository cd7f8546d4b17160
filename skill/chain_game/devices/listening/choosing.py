"""Choosing among the things that could have been said, by what two takes make of them."""

from collections.abc import Callable
from statistics import mean
from typing import NamedTuple

from chain_game.speech.recogniser import Decoding
from chain_game.speech.search import Found
from chain_game.speech.takes import Takes
from chain_game.words.forms import key
from chain_game.words.lexicon import Source
from chain_game.words.sounds import sound_of

Spare = dict[Found, float]  # how much of its reach each has left

# Some obscure pair is near to any garble, and players seldom say one.
HANDICAPS = dict.fromkeys(Source, 6.0) | {
    Source.FAMILIAR: 0.0,
    **dict.fromkeys((Source.ACCEPTED, Source.DICTIONARIES, Source.COMPOUND), 2.0),
    **dict.fromkeys((Source.DICTIONARY_AND_SPEECH, Source.INFLECTION), 3.0),
}

AGAINST_A_REQUEST = -3.0  # what is taken off a reach, if the free reading was a request
OUT_OF_REACH = -3.0  # the most that one take can count against a phrase
_AMPLE = 3.0  # to spare, and over the next best, in which case one take will do
_LEAD = 1.75  # over the next best: asking again is better than putting words in a player's mouth


class _Choice(NamedTuple):
    spare: float
    found: Found


def agreed(
    takes: Takes,
    to_spare: Callable[[Decoding], Spare],
    further: float = 0,
    lead: float = _LEAD,
    once: bool = False,
) -> Found | None:
    """What is within reach on average, and clearly ahead of anything else."""
    first = _by_key(to_spare(takes.first), further)
    least, ahead = (0, lead) if once else (_AMPLE, _AMPLE)
    if name := _leader({name: it.spare for name, it in first.items()}, least, ahead):
        return first[name].found
    if once or (further < 0 and all(spare < OUT_OF_REACH / 2 for spare, _ in first.values())):
        return None  # a long shot is not worth a second take
    both = (first, _by_key(to_spare(takes.second), further))
    means = {
        name: mean(take[name].spare if name in take else OUT_OF_REACH for take in both)
        for name in both[0] | both[1]
    }
    name = _leader(means, 0, lead)
    return max(take[name] for take in both if name in take).found if name else None


def _by_key(spare: Spare, further: float) -> dict[str, _Choice]:
    """A plural is no rival to its singular, nor "flour" to "flower"."""
    return {
        sound_of(key(it.phrase)): _Choice(max(spare[it] + further, OUT_OF_REACH), it)
        for it in sorted(spare, key=spare.__getitem__)
    }


def _leader(spare: dict[str, float], least: float, lead: float) -> str | None:
    first, second, *_ = [*sorted(spare.values(), reverse=True), OUT_OF_REACH, OUT_OF_REACH]
    return max(spare, key=spare.__getitem__) if first > least and first - second >= lead else None
