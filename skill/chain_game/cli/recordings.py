"""What `hear` prints."""

import json
from functools import cache
from pathlib import Path

from msgspec import Struct

from chain_game.cli import reports
from chain_game.cli.reports import BadInput, Facts
from chain_game.devices import hearing
from chain_game.devices.text import sayable
from chain_game.language.unheard import DROWNED, UNCLEAR
from chain_game.speech.audio import read_recording
from chain_game.speech.recogniser import Recogniser
from chain_game.speech.trouble import SpeechTrouble
from chain_game.words.guess import hear_guess
from chain_game.words.judge import MAX_HEARD

_WHY_NOTHING = {
    "": "no speech was found. Record it again, nearer to the microphone and not muted",
    UNCLEAR: "the words could not be made out. Record it again, nearer to the microphone",
    DROWNED: "the room is too loud to tell. Record it again, nearer or somewhere quieter",
}


class Recording(Struct):
    audio: str
    previous: str | None = None
    above: str | None = None
    answer: str | None = None


def hear(recording: Recording | None, models: Path | None, as_json: bool) -> int:
    if recording is None and not as_json:
        raise BadInput('give a recording, as in: chain-game hear a.wav --previous "fire truck"')
    if recording is None:
        _recogniser(models)  # trouble with a model is not the fault of any one line
        return reports.answer_lines(Recording, lambda it: _as_json(it, _heard(it, models)))
    heard = _heard(recording, models)
    if as_json:
        print(json.dumps(_as_json(recording, heard)))
    else:
        reports.explain(_explained(recording, heard))
    return 0


@cache
def _recogniser(models: Path | None) -> Recogniser:
    return Recogniser(models)


def _heard(it: Recording, models: Path | None) -> str:
    if (it.previous is None) == (it.above is None or it.answer is None):
        raise BadInput('say what was asked: give either "previous", or "above" and "answer"')
    try:
        samples = read_recording(Path(it.audio))
    except SpeechTrouble as trouble:
        raise BadInput(trouble) from None
    if it.previous is not None:
        return hearing.hear_answer(_recogniser(models), samples, it.previous[:MAX_HEARD])
    return hearing.hear_guess(_recogniser(models), samples, str(it.above)[:MAX_HEARD])


def _as_json(it: Recording, heard: str) -> Facts:
    why_nothing = _WHY_NOTHING.get(heard)
    heard = "" if why_nothing else heard
    facts: Facts = {"heard": sayable(heard)}
    if it.previous is not None:
        facts |= reports.judged(it.previous, heard)
    else:
        facts["verdict"] = hear_guess(heard, neighbours=[str(it.above)]).verdict(str(it.answer))
    return facts | {"message": why_nothing} if why_nothing else facts


def _explained(it: Recording, heard: str) -> Facts:
    if heard in _WHY_NOTHING:
        return {"Heard": f"nothing: {_WHY_NOTHING[heard]}", "Verdict": "unsure"}
    if it.previous is not None:
        return {"Heard": sayable(heard), **reports.judgement_facts(it.previous, heard)}
    return {"Heard": sayable(heard), **reports.guess_facts(str(it.answer), heard, [str(it.above)])}
