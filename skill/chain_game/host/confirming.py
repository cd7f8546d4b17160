"""Asking before a request is carried out, when she is not sure that it was meant."""

from typing import ClassVar

from chain_game.games.frozen import replace
from chain_game.host.host import Host
from chain_game.host.question import BeforeDeleting, Prompt, YesOrNo
from chain_game.host.state.session import Asked
from chain_game.language.acts import Act, Command, Who, commands
from chain_game.language.en.replies.requests import asking_first
from chain_game.language.interpreting import Expectation
from chain_game.language.speech import Speech, plain


class Confirm(YesOrNo):
    """A yes never reaches it, since the act that waited is carried out in its place."""

    is_aside = True
    means: ClassVar = dict.fromkeys(commands("cancel never_mind unfair"), Command.NO)

    def expects(self, host: Host) -> Expectation:
        expected, is_a_loss = super().expects(host), host.session.asking.behind is not None
        return replace(expected, risks=BeforeDeleting.risks) if is_a_loss else expected

    def prompt(self, host: Host) -> Prompt:
        return Prompt((host.session.asking.about,))


CONFIRM = Confirm("confirm")


def can_ask(act: Act) -> bool:
    return asking_first(act) is not None


def ask_first(host: Host, act: Act) -> None:
    meant = host.roster.answering if act.who.is_speaker and host.live_game else ()
    named = replace(act, who=Who(tuple(map(host.roster.name_of, meant)))) if meant else act
    CONFIRM.ask(host, asking_first(named) or "", act)


def ask_for_room(host: Host, act: Act, losses: Speech) -> None:
    question = plain((*losses, *host.line("ask.room")))
    host.session.aside = Asked(
        CONFIRM.name, question, act, host.session.asking, host.setting.is_typed
    )


def confirmed_by(host: Host, reply: Act) -> Act | None:
    """To "Shall I add Jo?", "she's called Joan" is a yes, and is about the newcomer."""
    waiting = host.session.asking.act
    assert waiting is not None
    if waiting.command is Command.JOIN and reply.command is Command.RENAME and reply.who.is_speaker:
        return replace(waiting, who=Who((reply.words,)))
    return waiting if reply == waiting or reply.command is Command.YES else None
