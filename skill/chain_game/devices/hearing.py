"""A recording through the speaker's own ears, for `chain-game hear`."""

from chain_game.devices.listening import expected_at
from chain_game.host.view import Table
from chain_game.language.interpreting import Expected
from chain_game.language.unheard import DROWNED, UNCLEAR
from chain_game.speech.audio import Samples, silence
from chain_game.speech.ears import Ears
from chain_game.speech.recogniser import Recogniser

_BACKGROUND = 8  # decibels below the loudest words


def hear_answer(recogniser: Recogniser, samples: Samples, previous: str) -> str:
    return _hear(
        recogniser,
        samples,
        Table("combination", expects=Expected.COMBINATION, combination=previous),
    )


def hear_guess(recogniser: Recogniser, samples: Samples, above: str) -> str:
    gap = Table("guess", expects=Expected.GUESS, chain=(above.lower(), None, None), playable=(1,))
    return _hear(recogniser, samples, gap)


def _hear(recogniser: Recogniser, samples: Samples, table: Table) -> str:
    """All that the nearest voice says. The ears are new, so no recording affects the next."""
    ears = Ears(recogniser)
    ears.listen(expected_at(table))
    utterances: list[tuple[float, str]] = []
    while words := ears.feed(samples):
        utterances.append((ears.peak, words))
        samples = silence(0)
    if words := ears.finish():
        utterances.append((ears.peak, words))
    loudest = max((peak for peak, _ in utterances), default=0)
    near = [words for peak, words in utterances if peak > loudest - _BACKGROUND]
    return " ".join(it for it in near if it not in (UNCLEAR, DROWNED)) or "".join(near[:1])
