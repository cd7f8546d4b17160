"""The speaker's round: wait to be called, then speak and listen until the skill closes.

Its clock counts the microphone's samples, so time stands still whenever she cannot hear.
"""

from chain_game.devices.echo import Echo, Heard
from chain_game.devices.listening import expected_at
from chain_game.devices.listening.call import PHRASE, CallListener
from chain_game.devices.speaker.display import Display
from chain_game.devices.speaker.senses import Senses
from chain_game.language.speech import Speech
from chain_game.speech.hardware import MUTE

# In seconds.
MOST_HELD = 12  # in one turn, by talk or noise
_NOTICING = 0.1  # an answer begun just in time takes this long to be noticed
_BEFORE_ASKING_AGAIN = 45
_BEFORE_CLOSING = 180
_MUTE_AFTER = 10


class Speaker:
    def __init__(self, echo: Echo, senses: Senses, display: Display) -> None:
        echo.keep_time()
        self._echo = echo
        self._senses = senses
        self._ears = senses.ears
        self._display = display
        self._used = self._passed = 0.0  # of this turn, before she last spoke

    def run(self) -> None:
        """Every turn is saved as it is played, so being interrupted loses nothing."""
        farewell: Speech = ()
        while True:
            heard = self._echo.launch(self._wait_to_be_called(farewell))
            while heard.listening:
                heard = self._take_turn(heard)
            self._display.show_reply(heard)
            farewell = heard.speech

    def _wait_to_be_called(self, farewell: Speech) -> str:
        call = CallListener()
        self._senses.ask(farewell, call)
        self._display.notice(f'Say "{PHRASE}". Ctrl+C stops the speaker.')
        while True:
            words = self._senses.listen_until(self._seems_mute)
            if words is None:
                self._display.notice(MUTE)
                self._senses.has_heard_anything = True
            elif (request := call.request_in(words)) is not None:
                self._display.show_heard(words)
                return request

    def _seems_mute(self) -> bool:
        """A system that refuses the microphone often gives perfect silence, and no error."""
        return not self._senses.has_heard_anything and self._ears.elapsed > _MUTE_AFTER

    def _take_turn(self, heard: Heard) -> Heard:
        table, ears = heard.view, self._ears
        if heard.speech:
            self._used, self._passed = (
                (self._thinking, self._turn) if heard.clock_runs_on else (0, 0)
            )
            self._display.show_reply(heard)
            self._senses.ask(heard.speech, expected_at(table))
            self._display.show_listening()
        if seconds := table.seconds:
            words = (
                self._senses.listen_until(lambda: self._thinking > seconds + _NOTICING)
                or ears.finish()
            )
        else:
            patience = table.patience or (
                _BEFORE_ASKING_AGAIN if heard.request else _BEFORE_CLOSING
            )
            words = self._senses.listen_until(
                lambda: ears.elapsed > patience and not ears.is_hearing
            )
        if words:
            self._display.show_heard(words)
            return self._echo.say(words)
        self._senses.microphone.check()
        return self._echo.time_up() if seconds or table.patience else self._echo.stay_silent()

    @property
    def _turn(self) -> float:
        """Seconds for which she has listened in this turn."""
        return self._passed + self._ears.elapsed

    @property
    def _thinking(self) -> float:
        """T7: hearing is not the player's time, though it cannot hold the clock for ever."""
        return max(self._used + self._ears.quiet, self._turn - MOST_HELD)
