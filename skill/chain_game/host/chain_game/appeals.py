"""The table has the last word (A1, A2): appeals and challenges."""

from typing import ClassVar

from chain_game.games import chain
from chain_game.games.chain import ChainGame
from chain_game.games.events import Fault
from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA, people
from chain_game.host.chain_game import turns
from chain_game.host.chain_game.judging import disputable, fingerprint, judged
from chain_game.host.confirming import ask_first
from chain_game.host.host import Host
from chain_game.host.question import Outcome, YesOrNo
from chain_game.host.records.endings import reopen_game
from chain_game.host.state.session import Asked
from chain_game.host.table.rulings import rule
from chain_game.language.acts import Act, Command, commands
from chain_game.words.forms import key
from chain_game.words.judge import Doubt, Verdict
from chain_game.words.links import Links

UNHEARD = (Fault.SILENCE, Fault.UNCLEAR, Fault.HONKED)


class Vote(YesOrNo):
    is_aside = True
    is_for_phones = True
    means: ClassVar = {
        Command.ALLOW: Command.YES,
        **dict.fromkeys(commands("challenge does_not_count unfair"), Command.NO),
    }

    def answer(self, host: Host, act: Act) -> Outcome:
        """P4: phones vote one by one, until a majority or the last of them. A tie lets it stand."""
        phones, asked = host.setting.phones, host.session.asking
        if not phones.sender or act.command not in (Command.YES, Command.NO):
            return super().answer(host, act)
        votes = {**asked.votes, phones.sender: act.command is Command.YES}
        voters, ayes = people(host.roster.present), sum(votes.values())
        is_last = all(it in votes for it in voters if it in phones.seated)
        if is_last or max(ayes, len(votes) - ayes) > len(voters) / 2:
            return super().answer(host, Act(Command.YES if 2 * ayes >= len(votes) else Command.NO))
        host.session.aside = replace(asked, votes=votes)
        host.tell_sender("phone.voted")
        return Outcome.DONE

    def yes(self, host: Host, asked: Asked) -> None:
        rule(host, asked.about, counts=True)
        host.say("challenge.stands")

    def no(self, host: Host, asked: Asked) -> None:
        game = host.playing(ChainGame)
        rule(host, asked.about, counts=False)
        reopen_game(host)
        game, events = chain.vote_down(game, 1 if asked.about == game.combination else 2)
        turns.penalise(host, (game, events), game.open_goes[-1].person)


VOTE = Vote("vote")


def appeal(host: Host, game: ChainGame, act: Act) -> Outcome:
    """The answer may be named: "fire banana counts". Words that name no try are talk."""
    named = _named(host, game, act.words) if act.words and game.played else None
    unheard, was_unheard = game.broken_by in UNHEARD, act.command is not Command.ALLOW
    if act.words and not (named and (game.disputed or unheard)):
        return Outcome.IGNORED
    if (named and not was_unheard) or (game.disputed and not (unheard and was_unheard)):
        _allow(host, game, named or game.disputed or "")
    elif unheard:
        reopen_game(host)
        host.say("appeal.again")
        host.move(chain.mend(game))
        turns.settle(host)
    else:
        return Outcome.PASSED_ON
    return Outcome.DONE


def offer_appeal(host: Host, game: ChainGame) -> Outcome:
    """To "that's not fair"."""
    if game.disputed:
        ask_first(host, Act(Command.ALLOW, words=game.disputed))
    elif game.broken_by in UNHEARD:
        ask_first(host, Act(Command.I_SAID_IT))
    else:
        return Outcome.PASSED_ON
    return Outcome.DONE


def hear_claim(host: Host, game: ChainGame, act: Act) -> Outcome:
    """After a horn, what somebody says that they said is an appeal."""
    if game.broken_by:
        return appeal(host, game, act)
    # Whoever has not tried yet has no first thought to take back, so it is the last player's.
    has_tried = game.refused or game.doubted
    if act.command is Command.MEANT and game.linker not in (None, ALEXA) and not has_tried:
        host.say("appeal.needless")
    elif game.linker and act.words.casefold().endswith(f" not {game.combination}"):
        host.say("appeal.nothing")
    else:
        return Outcome.IGNORED
    return Outcome.DONE


def challenge(host: Host, game: ChainGame, act: Act) -> Outcome:
    """A2: the last answer; or, if it is named, the one that Alexa has just answered."""
    answers = game.chain[1:][-2 if game.linker == ALEXA else -1 :] if game.linker else ()
    if act.command is Command.DOES_NOT_COUNT and game.disputed:
        host.say("appeal.dropped")
    elif named := [it for it in answers if not act.words or key(it) == key(act.words)]:
        VOTE.ask(host, named[-1])
    else:
        return Outcome.IGNORED if act.words else offer_appeal(host, game)
    return Outcome.DONE


def _named(host: Host, game: ChainGame, words: str) -> str | None:
    if game.disputed and key(words) == key(game.disputed):
        return game.disputed
    judgement = judged(host, words, as_said=True)
    was_tried = fingerprint(judgement.allowable) in (*game.doubted, key(game.disputed or ""))
    return disputable(judgement) if judgement.link or was_tried else None


def _allow(host: Host, game: ChainGame, combination: str) -> None:
    reopen_game(host)
    # Only what she does not know needs a ruling. The rest is let off this once.
    judgement = judged(host, combination, as_said=True)
    link = Links(game.combination).first_in(combination)
    if judgement.verdict is Verdict.UNKNOWN or (link and judgement.doubt is Doubt.TABLE_TALK):
        rule(host, combination, counts=True)
    host.say("appeal.allowed.link back" if game.broken_by else "appeal.allowed")
    turns.accept(host, chain.mend(game) if game.broken_by else game, combination, link)
