"""One session at the terminal, from the launch until it closes or the players leave."""

from chain_game.devices.echo import Echo
from chain_game.devices.playback import seconds_to_play
from chain_game.devices.script import in_one_breath
from chain_game.devices.terminal import horn
from chain_game.devices.terminal.console import open_console
from chain_game.devices.terminal.countdown import Countdown


def play(echo: Echo) -> None:
    echo.keep_time()
    with open_console() as console:
        heard, used = echo.launch(), 0.0
        while True:
            table = heard.view
            console.show_reply(heard.speech, table)
            if heard.horn:
                horn.sound(or_else=console.ring_bell)
            if not heard.listening:
                return
            # The players get as long to read a prompt as Alexa would take to say it.
            reading = seconds_to_play(heard.speech)
            used = used if heard.clock_runs_on and table.seconds else 0
            allowed = table.seconds or table.patience
            countdown = Countdown(allowed, reading, used) if allowed else None
            try:
                words = in_one_breath(console.ask(table, countdown))
            except TimeoutError:
                heard = echo.time_up()
            except (KeyboardInterrupt, EOFError):
                heard = echo.say("stop")
            else:
                used = countdown.used if countdown and table.seconds else 0
                console.show_answer(words, table)
                heard = echo.say(words, used, typed=True)
