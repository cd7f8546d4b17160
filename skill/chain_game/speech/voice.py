"""Her voice, from Piper. That package is under the GPL, so it is never bundled."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from piper import PiperConfig, PiperVoice, SynthesisConfig

from chain_game.speech.audio import Samples, resampled, silence
from chain_game.speech.espeak import check_data
from chain_game.speech.models import damage_reported, piper_voice, session

HER_VOICE = "en_US-ljspeech-medium"
VOICE_RATE = 22_050

BRISK = SynthesisConfig(length_scale=0.92, volume=0.7)
_BETWEEN_SENTENCES = 0.2
_AUDIBLE = 0.02
_MARGIN = 500  # samples kept around what is audible


class Voice:
    def __init__(
        self, folder: Path | None = None, name: str = HER_VOICE, manner: SynthesisConfig = BRISK
    ) -> None:
        check_data()
        self._manner = manner
        model, settings = piper_voice(name).files(folder)
        with damage_reported(settings):
            config = PiperConfig.from_dict(json.loads(settings.read_bytes()))
        self._piper = PiperVoice(session(model, threads=2), config)

    def say(self, words: str) -> Iterator[Samples]:
        """A sentence at a time, with no silence at either end, since a clock starts at the end."""
        text = re.sub(r"[\[\]]", " ", words)  # Piper would read what is in brackets as phonemes
        gap = silence(0)
        for sentence in self._piper.synthesize(text, self._manner):
            samples = resampled(sentence.audio_float_array, sentence.sample_rate, VOICE_RATE)
            if len(audible := np.flatnonzero(np.abs(samples) > _AUDIBLE)):
                start, end = max(0, audible[0] - _MARGIN), audible[-1] + _MARGIN
                yield np.concatenate([gap, samples[start:end]])
                gap = silence(_BETWEEN_SENTENCES, VOICE_RATE)
