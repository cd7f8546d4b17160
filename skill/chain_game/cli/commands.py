"""The `chain-game` command. Each subcommand imports what it needs, so that all start fast."""

import argparse
import io
import json
import logging
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from chain_game.alexa.model import LOCALES
from chain_game.alexa.settings import Settings
from chain_game.cli import piped, reports
from chain_game.content.own_files import BadFile
from chain_game.devices.identity import LOCAL_SKILL_ID, local_user_id
from chain_game.games.frozen import replace
from chain_game.host.saving.store import StoreError
from chain_game.speech.trouble import SpeechTrouble, extra_needed
from chain_game.storage.sqlite import make_whole

if TYPE_CHECKING:
    from chain_game.devices.echo import Echo

_LONGEST_USER = 200
_MOST_WORKERS = 64


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A reader gets each line at once, and a closed pipe is met here, not on the way out.
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    try:
        status: int = arguments.run(arguments)
    except BrokenPipeError:
        # The reader has gone, so Python must not try to flush to it on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except BadFile as error:
        for fault in error.args:
            reports.complain(fault)
        return 2
    except (StoreError, SpeechTrouble, reports.BadInput, OSError) as error:
        reports.complain(error)
        return 2
    except KeyboardInterrupt:
        return 130
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="chain-game",
        description="The Chain Game and Chain Words, for Alexa, a terminal or a browser.",
        epilog="Games are saved in the folder CHAIN_GAME_HOME, by default your data folder.",
    )
    parser.add_argument("--version", action="version", version=version("chain-game"))
    commands = parser.add_subparsers(title="commands", required=True, metavar="COMMAND")

    household = argparse.ArgumentParser(add_help=False)
    household.add_argument(
        "--user", type=_user, default="default", metavar="NAME", help="which household"
    )
    box = argparse.ArgumentParser(add_help=False)
    box.add_argument("--seed", type=int, metavar="N", help="make the shuffles repeatable")
    box.add_argument("--deck", type=Path, metavar="FILE", help="your own cards, one a line")
    box.add_argument("--chains", type=Path, metavar="FILE", help="your own chains, one a line")
    stand_in = argparse.ArgumentParser(add_help=False, parents=[household, box])
    stand_in.add_argument(
        "--locale", choices=LOCALES, default=LOCALES[0], help="default: %(default)s"
    )

    screen = argparse.ArgumentParser(add_help=False)
    screen.add_argument("--screen", action="store_true", help="be a device with a display")
    models = argparse.ArgumentParser(add_help=False)
    models.add_argument(
        "--models",
        type=Path,
        default=os.environ.get("CHAIN_GAME_MODELS") or None,
        metavar="FOLDER",
        help="read the speech models from here, and download nothing",
    )

    speaker = commands.add_parser(
        "speaker", parents=[stand_in, screen, models], help="play out loud, on this computer"
    )
    mode = speaker.add_mutually_exclusive_group()
    mode.add_argument("--json", action="store_true", help="one line of JSON for each reply")
    mode.add_argument("--list-devices", action="store_true", help="list them, and stop")
    mode.add_argument("--check", action="store_true", help="try the room, and say what to change")
    for device in ("--microphone", "--loudspeaker"):
        speaker.add_argument(device, metavar="DEVICE", help="its number, or part of its name")
    speaker.set_defaults(run=_speaker)

    play = commands.add_parser("play", parents=[stand_in, screen], help="play in this terminal")
    play.add_argument("--json", action="store_true", help="one line of JSON for each line of input")
    play.set_defaults(run=_play)

    table = commands.add_parser(
        "table", parents=[stand_in, models], help="play in a browser, by voice"
    )
    _add_address(table, port=8765)
    table.set_defaults(host=None)  # only then may an invitation open another address
    table.add_argument("--no-browser", action="store_true", help="only print the address")
    table.add_argument(
        "--browser-speech", action="store_true", help="use only the browser's own speech"
    )
    table.set_defaults(run=_table)

    serve = commands.add_parser("serve", parents=[box], help="be the skill's endpoint for Alexa")
    _add_address(serve, port=8080)
    serve.add_argument(
        "--workers", type=_workers, default=2, metavar="N", help="processes (default: 2)"
    )
    serve.add_argument("--dev", action="store_true", help="local development: check no signatures")
    serve.set_defaults(run=_serve)

    judge = commands.add_parser("judge", help="explain a verdict in The Chain Game")
    judge.add_argument("previous", nargs="?", help='the combination before, such as "fire truck"')
    judge.add_argument("heard", nargs="?", help='the answer, such as "truck stop"')
    judge.add_argument("--json", action="store_true", help="read and print lines of JSON")
    judge.set_defaults(run=lambda it: reports.judge(it.previous, it.heard, as_json=it.json))

    guess = commands.add_parser("guess", help="explain a verdict in Chain Words")
    guess.add_argument("answer", nargs="?", help="the missing link, such as house")
    guess.add_argument("heard", nargs="?", help='the guess, such as "h o u s e"')
    guess.add_argument("--json", action="store_true", help="read and print lines of JSON")
    guess.set_defaults(run=lambda it: reports.guess(it.answer, it.heard, as_json=it.json))

    hear = commands.add_parser("hear", parents=[models], help="explain what a recording holds")
    hear.add_argument("file", nargs="?", help="WAV, FLAC or Ogg")
    hear.add_argument("--previous", metavar="WORDS", help="an answer to this combination")
    hear.add_argument("--above", metavar="WORD", help="a guess at the gap below this word")
    hear.add_argument("--answer", metavar="WORD", help="that gap's missing link")
    hear.add_argument("--json", action="store_true", help="read and print lines of JSON")
    hear.set_defaults(run=_hear)

    results = commands.add_parser("results", parents=[household], help="show solo results")
    results.set_defaults(run=_results)

    rulings = commands.add_parser("rulings", help="list what households have ruled")
    rulings.add_argument("--user", type=_user, metavar="NAME", help="only this household's")
    rulings.set_defaults(run=_rulings)
    return parser


def _add_address(parser: argparse.ArgumentParser, port: int) -> None:
    parser.add_argument(
        "--host", default="127.0.0.1", help="address to listen on (default: 127.0.0.1)"
    )
    parser.add_argument("--port", type=_port, default=port, help="default: %(default)s")


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _workers(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= _MOST_WORKERS:
        raise argparse.ArgumentTypeError(f"give a number from 1 to {_MOST_WORKERS}")
    return int(text)


def _user(name: str) -> str:
    if not name.isprintable() or not 1 <= len(name) <= _LONGEST_USER:
        raise argparse.ArgumentTypeError(f"a name is 1 to {_LONGEST_USER} printable characters")
    return name


def _settings(arguments: argparse.Namespace) -> Settings:
    given = {name: getattr(arguments, name, None) for name in ("seed", "deck", "chains")}
    return replace(
        Settings.from_environment(),
        **{it: value for it, value in given.items() if value is not None},
    )


def _stand_in(arguments: argparse.Namespace, name: str, screen: bool = False) -> "Echo":
    from chain_game.alexa.skill import Json, Skill
    from chain_game.devices.echo import Device, Echo

    settings = _settings(arguments)
    device = Device(
        user=arguments.user,
        name=name,
        locale=arguments.locale,
        screen=screen,
        skill_id=settings.skill_id or LOCAL_SKILL_ID,
    )
    store = settings.open_store()
    skill = Skill(settings, store)

    def invoke(request: Json) -> Json:
        try:
            return skill.invoke(request)
        finally:
            make_whole(store)

    return Echo(invoke, device)


def _play(arguments: argparse.Namespace) -> int:
    from chain_game.devices import script

    echo = _stand_in(arguments, "terminal", arguments.screen)
    _log_each_fault_once()
    if arguments.json:
        for _, heard in script.play_lines(echo, piped.lines()):
            print(json.dumps(script.as_json(heard)), flush=True)
    elif os.isatty(0) and os.isatty(1) and os.environ.get("TERM") != "dumb":
        from chain_game.devices import terminal

        terminal.play(echo)
    else:
        for line in script.transcript(echo, piped.lines()):
            print(line)
    return 0


def _log_each_fault_once() -> None:
    """Storage that is down is reported on every turn, which would bury the game."""
    logged: set[str] = set()

    def is_news(record: logging.LogRecord) -> bool:
        is_new = record.getMessage() not in logged
        logged.add(record.getMessage())
        return is_new

    handler = logging.StreamHandler()
    handler.addFilter(is_news)
    logging.basicConfig(format="chain-game: %(message)s", handlers=[handler])


def _table(arguments: argparse.Namespace) -> int:
    from chain_game.devices import browser
    from chain_game.host.saving.repository import times_forgotten

    echo = _stand_in(arguments, "browser")
    speech = None
    if not arguments.browser_speech:
        try:
            with extra_needed():
                from chain_game.devices.browser.local_speech import LocalSpeech

            speech = LocalSpeech(arguments.models)
        except SpeechTrouble as trouble:
            reports.complain(f"{trouble} For now, the table has only the browser's own speech.")
    settings = _settings(arguments)
    store = settings.open_store()

    def forgettings() -> int:
        try:
            return times_forgotten(store, local_user_id(arguments.user))
        finally:
            make_whole(store)

    house = browser.House(settings.home, forgettings)
    opens = not arguments.no_browser
    browser.serve(echo, arguments.host, arguments.port, speech, house, open_browser=opens)
    return 0


def _speaker(arguments: argparse.Namespace) -> int:
    with extra_needed():
        from chain_game.devices import speaker

    if arguments.list_devices:
        print(*speaker.device_lines(), sep="\n")
        return 0
    if arguments.check:
        speaker.check_sound(arguments.microphone, arguments.loudspeaker, arguments.models)
        return 0
    echo = _stand_in(arguments, "speaker", arguments.screen)
    _log_each_fault_once()
    speaker.play(
        echo, arguments.microphone, arguments.loudspeaker, arguments.models, as_json=arguments.json
    )
    return 0


def _hear(arguments: argparse.Namespace) -> int:
    with extra_needed():
        from chain_game.cli import recordings

    asked = (arguments.previous, arguments.above, arguments.answer)
    recording = recordings.Recording(arguments.file, *asked) if arguments.file else None
    return recordings.hear(recording, arguments.models, as_json=arguments.json)


def _serve(arguments: argparse.Namespace) -> int:
    from chain_game.alexa import server

    settings = _settings(arguments)
    return server.serve(settings, arguments.host, arguments.port, arguments.workers, arguments.dev)


def _results(arguments: argparse.Namespace) -> int:
    settings = _settings(arguments)
    store = settings.open_store()
    try:
        return reports.results(store, settings.open_box(), arguments.user)
    finally:
        make_whole(store)


def _rulings(arguments: argparse.Namespace) -> int:
    return reports.rulings(_settings(arguments).open_store(), arguments.user)
