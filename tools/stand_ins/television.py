"""Talk in the background, from synthetic voices. The sentences are model-written."""

from functools import cache

import numpy as np

from chain_game.speech.audio import RATE, Samples, resampled, silence
from tools.stand_ins.room import spoken
from tools.stand_ins.simulated_room import reverberant

# With words that would be answers or requests, if a player said them.
NEWS = (
    "Good evening, and here are the main stories at six.",
    "A bus driver has been praised for putting out a fire at a truck stop.",
    "The council says that it will not pass the plan, and that work must stop.",
    "Yes, that is right.",
    "A chain of shops is to close, with the loss of two hundred jobs.",
    "In football, the game will start an hour late because of the snow.",
    "I don't know.",
    "Police want help in finding a taxi that was seen near the station.",
    "Tomorrow will be cloudy in the north, with showers later on.",
    "And that is all from us, so goodbye.",
)


def talk(seconds: float, below: float, seed: int = 1) -> Samples:
    """So many decibels below a player, from across a room. No two sentences sound quite alike."""
    luck, pieces, length = np.random.default_rng(seed), [], 0
    while length < seconds * RATE:
        sentence = _afar(NEWS[luck.integers(len(NEWS))])
        pieces += [
            resampled(sentence, RATE * luck.uniform(0.88, 1.25)),
            silence(luck.uniform(0, 0.3)),
        ]
        length += len(pieces[-2]) + len(pieces[-1])
    return np.concatenate(pieces)[: round(seconds * RATE)] * np.float32(10 ** (-below / 20))


@cache
def _afar(words: str) -> Samples:
    dry = spoken(words)
    wet = reverberant(dry, seconds=0.5, share=1)[: len(dry) + RATE // 5]
    return wet * np.float32(np.linalg.norm(dry) / np.linalg.norm(wet))
