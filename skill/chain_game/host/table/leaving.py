"""The ways that a session ends: stop, pause and "forget us"."""

from chain_game.host.host import Host
from chain_game.host.question import BeforeDeleting
from chain_game.host.state.memory import Memory
from chain_game.host.state.session import CHOOSING, Asked
from chain_game.language.acts import Act, Command


class ForgetUs(BeforeDeleting):
    def yes(self, host: Host, asked: Asked) -> None:
        if not host.setting.repository.forget():
            host.say("forgotten.not now")
            return
        session = host.session
        session.memory, session.asked, session.named, session.said = (
            Memory(),
            Asked(CHOOSING),
            (),
            "",
        )
        session.sitting = session.plan = session.undo = session.last_saved = None
        host.script.forgotten = True
        host.script.close("forgotten")


FORGET_US = ForgetUs("forget_us")


def stop(host: Host) -> None:
    host.script.close("stop.saved" if _is_saved(host) else "goodbye")


def pause(host: Host) -> None:
    host.script.close("pause" if _is_saved(host) else "goodbye")


def ask_to_forget(host: Host) -> None:
    FORGET_US.ask(host, act=Act(Command.FORGET_US))


def _is_saved(host: Host) -> bool:
    return host.live_game is not None and not host.setting.repository.is_down
