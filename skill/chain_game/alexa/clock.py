"""The clock (T2, T3). The skill runs no timer: it has only the time stamps of its requests.

None of these constants has been measured on a device, so every estimate leans the player's way.
"""

from msgspec import Struct

from chain_game.games.chain import TURN_SECONDS
from chain_game.host.message import Reply, Timing, Utterance
from chain_game.language.speech import Pause, Sound, Speech, aloud

WINDOW_SECONDS = 8  # how long a device listens
DEVICE_DELAY = 1.0  # from the end of an answer to the start of the reply
ALEXA_CHARACTERS_A_SECOND = 17
PLAYER_CHARACTERS_A_SECOND = 13  # an unhurried speaker
# From Amazon's catalogue, for the clips in ssml.py.
SOUND_SECONDS = {
    Sound.HORN: 1.57,
    Sound.BUZZ: 0.58,
    Sound.DING: 0.57,
    Sound.OPENING: 2.66,
    Sound.FANFARE: 2.11,
    Sound.TICKING: 6.48,
}
TOLERANCE = 0.25  # how far a device's speech rate and delay may be from the above
STAMP_ERROR = 1  # time stamps are whole seconds
SHORT_ANSWER_SECONDS = 1.5
UNHEARD_SECONDS = 3.0  # allowed for a request that does not carry all that was said
_LONGEST_PAUSE = 10.0  # that Amazon allows
_LONGEST_FREE_PAUSE = 5.0


class Windows(Struct, frozen=True, omit_defaults=True):
    """A timed question, and when its two listening windows can open, in seconds after `at`."""

    at: int
    opens_by: float
    reopens_from: float
    is_free: bool = False  # a silence costs nothing, so the best estimate will do


def reprompt(reply: Reply) -> Speech:
    """A timed reprompt pauses before its question, to set its window apart from the first."""
    if not reply.time_up:
        return reply.reprompt
    asked = _asked(0, reply.speech, reply.time_up + reply.reprompt)
    first_closes = asked.opens_by + WINDOW_SECONDS + SHORT_ANSWER_SECONDS
    pause = max(0.0, round(first_closes + 2 * STAMP_ERROR - asked.reopens_from, 1))
    pause = min(pause, _LONGEST_FREE_PAUSE if asked.is_free else _LONGEST_PAUSE)
    return (*reply.time_up, *[Pause(pause)] * bool(pause), *reply.reprompt)


def ask(at: int, reply: Reply, reprompt: Speech) -> Windows | None:
    return _asked(at, reply.speech, reprompt, reply.held) if reply.time_up else None


def timing(asked: Windows, at: int, said: Utterance) -> Timing:
    """An answer is late only by the kindest estimate, and sure only if any device would agree."""
    spoken = len(said.words) / PLAYER_CHARACTERS_A_SECOND
    is_complete = bool(said.words) and said.command is None
    longest, shortest = spoken + (0 if is_complete else UNHEARD_SECONDS), spoken / 2
    gap = at - asked.at
    first_until = asked.opens_by + WINDOW_SECONDS + longest + STAMP_ERROR
    second_from = asked.reopens_from + shortest - STAMP_ERROR
    if (gap < first_until) == (gap > second_from) and not asked.is_free:
        return Timing.UNSURE
    if gap > (first_until + second_from) / 2:
        return Timing.TIME_WAS_UP
    is_late = gap - STAMP_ERROR - asked.opens_by - longest > TURN_SECONDS
    return Timing.LATE if is_late else Timing.IN_TIME


def duration(speech: Speech, stretch: float = 1) -> float:
    """In seconds. Only words stretch: sounds and pauses are the same on every device."""
    sounds = pauses = 0.0
    for part in speech:
        if isinstance(part, Sound):
            sounds += SOUND_SECONDS[part]
        elif isinstance(part, Pause):
            pauses += part.seconds
    return sounds + pauses + stretch * len(aloud(speech)) / ALEXA_CHARACTERS_A_SECOND


def _asked(at: int, prompt: Speech, reprompt: Speech, held: float = 0) -> Windows:
    opens_by = held + duration(prompt, 1 / (1 - TOLERANCE)) + DEVICE_DELAY * (1 + TOLERANCE)
    soonest = duration(prompt + reprompt, 1 - TOLERANCE) + DEVICE_DELAY * (1 - TOLERANCE)
    is_free = Sound.HORN not in reprompt and Sound.BUZZ not in reprompt
    return Windows(at, round(opens_by, 2), round(held + soonest + WINDOW_SECONDS, 2), is_free)
