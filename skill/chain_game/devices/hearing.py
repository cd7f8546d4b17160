"""A recording through the speaker's own ears, for `chain-game hear`."""

from chain_game.devices.listening import expected_at
from chain_game.host.view import Table
from chain_game.language.interpreting import Expected
from chain_game.speech.audio import Samples, silence
from chain_game.speech.ears import Ears


def hear_answer(ears: Ears, samples: Samples, previous: str) -> str:
    return _hear(
        ears, samples, Table("combination", expects=Expected.COMBINATION, combination=previous)
    )


def hear_guess(ears: Ears, samples: Samples, above: str) -> str:
    gap = Table("guess", expects=Expected.GUESS, chain=(above.lower(), None, None), playable=(1,))
    return _hear(ears, samples, gap)


def _hear(ears: Ears, samples: Samples, table: Table) -> str:
    """Every utterance in it, one after another."""
    ears.listen(expected_at(table))
    utterances = []
    while words := ears.feed(samples) or ears.finish():
        utterances.append(words)
        samples = silence(0)
    return " ".join(utterances)
