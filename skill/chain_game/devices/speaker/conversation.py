"""The speaker's round: wait to be called, then speak and listen until the skill closes.

Its clock counts the microphone's samples, so time stands still whenever she cannot hear.
"""

from collections.abc import Callable

import numpy as np

from chain_game.devices.cues import cues_of
from chain_game.devices.echo import Echo, Heard
from chain_game.devices.listening import expected_at
from chain_game.devices.listening.call import PHRASE, CallListener
from chain_game.devices.speaker.display import Display
from chain_game.speech.audio import from_pcm, resampled, silence
from chain_game.speech.ears import OVERHEARD_SECONDS, Ears, Spoken
from chain_game.speech.hardware import MUTE, Loudspeaker, Microphone
from chain_game.speech.sounds import SOUND_RATE, sound
from chain_game.speech.voice import VOICE_RATE, Voice

# In seconds.
MOST_HELD = 12  # in one turn, by talk or noise
_NOTICING = 0.1  # an answer begun just in time takes this long to be noticed
_BEFORE_ASKING_AGAIN = 45
_BEFORE_CLOSING = 180
_MUTE_AFTER = 10


class Speaker:
    def __init__(
        self,
        echo: Echo,
        microphone: Microphone,
        loudspeaker: Loudspeaker,
        ears: Ears,
        voice: Voice,
        display: Display,
    ) -> None:
        echo.keep_time()
        self._echo = echo
        self._microphone = microphone
        self._loudspeaker = loudspeaker
        self._ears = ears
        self._voice = voice
        self._display = display
        self._used = self._passed = 0.0  # of this turn, before she last spoke
        self._has_heard_anything = False

    def run(self) -> None:
        """Every turn is saved as it is played, so being interrupted loses nothing."""
        spoken = None
        while True:
            heard = self._echo.launch(self._wait_to_be_called(spoken))
            while heard.listening:
                heard = self._take_turn(heard)
            spoken = self._perform(heard)

    def _wait_to_be_called(self, after: Spoken | None) -> str:
        call = CallListener()
        self._microphone.read()  # what was said before now was not said to her
        self._ears.listen(call, after)
        self._display.notice(f'Say "{PHRASE}". Ctrl+C stops the speaker.')
        while True:
            words = self._listen_until(self._seems_mute)
            if words is None:
                self._display.notice(MUTE)
                self._has_heard_anything = True
            elif (request := call.request_in(words)) is not None:
                self._display.show_heard(words)
                return request

    def _seems_mute(self) -> bool:
        """A system that refuses the microphone often gives perfect silence, and no error."""
        return not self._has_heard_anything and self._ears.elapsed > _MUTE_AFTER

    def _take_turn(self, heard: Heard) -> Heard:
        table, ears = heard.view, self._ears
        if heard.speech:
            self._used, self._passed = (
                (self._thinking, self._turn) if heard.clock_runs_on else (0, 0)
            )
            ears.listen(expected_at(table), self._perform(heard))
            self._display.show_listening()
        if seconds := table.seconds:
            words = (
                self._listen_until(lambda: self._thinking > seconds + _NOTICING) or ears.finish()
            )
        else:
            patience = table.patience or (
                _BEFORE_ASKING_AGAIN if heard.request else _BEFORE_CLOSING
            )
            words = self._listen_until(lambda: ears.elapsed > patience and not ears.is_hearing)
        if words:
            self._display.show_heard(words)
            return self._echo.say(words)
        self._microphone.check()
        return self._echo.time_up() if seconds or table.patience else self._echo.stay_silent()

    @property
    def _turn(self) -> float:
        """Seconds for which she has listened in this turn."""
        return self._passed + self._ears.elapsed

    @property
    def _thinking(self) -> float:
        """T7: hearing is not the player's time, though it cannot hold the clock for ever."""
        return max(self._used + self._ears.quiet, self._turn - MOST_HELD)

    def _listen_until(self, has_run_out: Callable[[], bool]) -> str | None:
        while not has_run_out():
            samples = self._microphone.read()
            self._has_heard_anything |= bool(samples.any())
            if words := self._ears.feed(samples):
                return words
        return None

    def _perform(self, heard: Heard) -> Spoken:
        self._display.show_reply(heard)
        played = [silence(0)]
        for cue in cues_of(heard.speech):
            if cue.words:
                pieces = self._voice.say(cue.words)
            elif cue.sound:
                samples = from_pcm(sound(cue.sound, cue.seconds))
                pieces = iter([resampled(samples, SOUND_RATE, VOICE_RATE)])
            else:
                pieces = iter([silence(cue.seconds, VOICE_RATE)])
            for piece in pieces:
                self._loudspeaker.play(piece)
                played.append(piece)
        ending = np.concatenate(played)[-OVERHEARD_SECONDS * VOICE_RATE :]
        samples = resampled(ending, VOICE_RATE)
        self._loudspeaker.wait()
        return Spoken(heard.text, samples, self._microphone.read())
