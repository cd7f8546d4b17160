"""A turn of The Chain Game, from the card to the horn."""

from contextlib import nullcontext
from functools import partial

from chain_game.games import chain, rival
from chain_game.games.chain import ChainGame
from chain_game.games.events import Fault
from chain_game.games.feats import Go
from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA, rng
from chain_game.host.chain_game import helping, judging, noticing
from chain_game.host.chain_game.judging import GRADES, disputable, first_fair, judged, ways_on
from chain_game.host.chain_game.narration import narrate
from chain_game.host.confirming import ask_first
from chain_game.host.game import question_of
from chain_game.host.host import Host
from chain_game.host.lobby.choosing import PLAY_AGAIN
from chain_game.host.message import Timing
from chain_game.host.question import (
    Outcome,
    Prompt,
    Question,
    Silence,
    timed,
    unhurried,
    without_a_clock,
)
from chain_game.host.records import stuck
from chain_game.host.records.endings import say_winners
from chain_game.host.state.memory import Stuck
from chain_game.host.table.waiting import READY
from chain_game.language.acts import ONLY_ASKING, Act, Command, Risk, commands
from chain_game.language.en.names import is_numbered
from chain_game.language.interpreting import Expectation, Expected
from chain_game.words.forms import fold
from chain_game.words.judge import Doubt, Judgement, Verdict

_MEANS = {
    Command.HELP: Command.RULES,
    Command.HINT: Command.CLUE,
    Command.GIVE_UP: Command.PASS,
}
# H1: only "pass" costs a player who has a helping hand.
_MEANS_WITH_HELP = dict.fromkeys(commands("stumped give_up hint"), Command.CLUE)
_NOT_STUCK = (None, Fault.STOPPED, Fault.STUMPED, Fault.VOTED_DOWN)
_LATELY = 3  # combinations


class Combination(Question):
    kind = Expected.COMBINATION
    is_timed = True

    def expects(self, host: Host) -> Expectation:
        means = _MEANS_WITH_HELP if host.roster.is_helped else _MEANS
        risks = {Command.CLUE: Risk.TRY} if host.roster.is_helped else {}
        find_try = partial(judging.try_in, host)
        return Expectation(self.kind, commands("pass clue"), means, risks, find_try=find_try)

    def prompt(self, host: Host) -> Prompt:
        game = host.playing(ChainGame)
        key, link = host.script.prompt_key or "ask.combination", judging.required_link(host, game)
        key, pair = f"{key}.link" if link else key, game.combination
        words = host.line(key, host.roster.called, combination=pair, link=link)
        question = unhurried(host, words, host.line("ask.combination.again", combination=pair))
        if host.setting.keeps_time:
            return Prompt(question)
        rehearsal = host.rehearsal()
        horn(rehearsal, Fault.SILENCE)
        then = question_of(rehearsal).prompt(rehearsal).question
        return timed(host, question, tuple(rehearsal.script.speech), then)

    def answer(self, host: Host, act: Act) -> Outcome:
        game = host.playing(ChainGame)
        if act.command is Command.ANSWER:
            _judge(host, game, judging.verdict_on(host, game, act.words))
        elif act.command is Command.PASS:
            horn(host, Fault.PASSED)
        elif act.command is Command.HORN and host.setting.phones.sender:
            horn(host, Fault.HONKED)
        elif game.quick and act.command in ONLY_ASKING and _stalls_too_long(host, game):
            horn(host, Fault.LATE)
        elif act.command is Command.THINK and not host.roster.is_helped:
            host.say("no waiting")
        elif act.command is Command.THINK:
            host.say("waiting")
            READY.ask(host)
        else:
            return Outcome.PASSED_ON
        return Outcome.DONE

    def time_up(self, host: Host, silence: Silence) -> Outcome:
        with host.script.already_said() if silence.is_announced else nullcontext():
            horn(host, Fault.SILENCE)
        then, game = silence.then, host.playing(ChainGame)
        if then and then.command is Command.READY and game.is_over:
            say_winners(host, game.winners, "has won")  # they expected another card
            return Outcome.DONE
        if then and then.command is Command.ANSWER:
            return hear_too_late(host, game, then.words)
        return Outcome.PASSED_ON

    def let_pass(self, host: Host, words: str) -> None:
        """A1: a title or a saying sounds like talk, so one that links is kept for an appeal."""
        game, saying = host.playing(ChainGame), judging.saying_in(host, words)
        if saying and judging.fingerprint(saying) in game.doubted:
            ask_first(host, Act(Command.ALLOW, words=saying))
            return
        if saying:
            host.amend(chain.overhear(game, judging.fingerprint(saying), saying))
        super().let_pass(host, words)


COMBINATION = Combination("combination")


def go_on(host: Host) -> None:
    """Reads a card if one is due, and asks for the next answer."""
    game = host.playing(ChainGame)
    if game.needs_card:
        host.amend(chain.read_card(game, _fresh_card(host, game)))
        if not game.played:
            host.teach(without_a_clock(host, "teach.chain_game"), known_as="teach.chain_game")
        host.say("card" if game.played else "card.first")
    settle(host)


def settle(host: Host) -> None:
    """Takes Alexa's turn if it is hers, and asks whatever the game now waits on."""
    game = host.playing(ChainGame)
    if game.turn == ALEXA and not game.needs_card and not game.is_over:
        _alexa_answers(host, game)
        game = host.playing(ChainGame)
    stuck.take_back(host, game.seed, game.moves)
    if game.broken_by not in _NOT_STUCK and game.open_goes:
        stuck.note(host, Stuck(game.open_goes[-1].person, game.combination, game.seed, game.moves))
    if game.is_over:
        noticing.end(host, game)
        PLAY_AGAIN.ask(host)
    elif game.needs_card:
        READY.ask(host)
    else:
        if host.roster.is_helped:
            helping.bridge(host, game)
        elif game.quick and not game.refused:
            _leave_a_dead_end(host, game)
        COMBINATION.ask(host)


def accept(host: Host, game: ChainGame, combination: str, link: str | None) -> None:
    person = host.roster.answering[0]
    stuck.take_back(host, game.seed, game.moves)
    is_rare = noticing.is_rare(combination) and not host.roster.is_helped
    linked, events = chain.link_up(game, Go(person, combination, is_rare, game.refused), link)
    host.move(linked, host.line("undo.answer", person, combination=combination))
    narrate(host, events)
    if len(events) > 1 or noticing.remark(host, game, linked, person):
        host.amend(chain.mark_noticed(linked))
    settle(host)


def horn(host: Host, fault: Fault, disputed: str | None = None) -> None:
    game, person = host.playing(ChainGame), host.roster.answering[0]
    penalise(host, chain.break_chain(game, person, fault, disputed), person)


def penalise(host: Host, moved: chain.Moved, person: str) -> None:
    game, events = moved
    host.move(game, host.line("undo.horn" if game.broken_by else "undo.buzz", person))
    narrate(host, events)
    is_struggling = game.broken_by and helping.needs_an_offer(host, game, person)
    noticing.tip(host, game)
    settle(host)
    if is_struggling:
        helping.OFFER.ask(host, person)


def finish(host: Host, game: ChainGame, *, as_a_draw: bool) -> None:
    game, events = chain.finish(game, as_a_draw=as_a_draw)
    host.move(game)
    narrate(host, events)
    if not game.is_over:
        host.say("finish.or draw")
    settle(host)


def hear_too_late(host: Host, game: ChainGame, words: str) -> Outcome:
    if host.timing is not Timing.TIME_WAS_UP:
        return Outcome.IGNORED
    host.amend(chain.overhear(game, "", disputable(judged(host, words))))
    host.say("after the horn")
    host.script.prompt_key = "ask.ready.again" if READY.is_asked(host) else None
    return Outcome.DONE


def _stalls_too_long(host: Host, game: ChainGame) -> bool:
    """H3: stalling earns no fresh clock. An Echo's cannot run on, so there it is counted."""
    if host.roster.is_unhurried or host.setting.keeps_time:
        host.script.clock_runs_on = not host.roster.is_unhurried
        return False
    host.amend(chain.stall(game))
    if game.stalls + 1 == chain.FREE_STALLS:
        host.say("stalling")
    return game.stalls >= chain.FREE_STALLS


def _judge(host: Host, game: ChainGame, judgement: Judgement) -> None:
    disputed = disputable(judgement)
    if judgement.is_withheld:
        host.say("doubt.misheard")
    elif judgement.doubt in (Doubt.TABLE_TALK, Doubt.TOO_LONG):  # it may not have been for her
        host.amend(chain.overhear(game, judging.fingerprint(judgement.allowable), disputed))
        host.script.let_pass("doubt.table_talk")
    elif judgement.verdict is Verdict.UNSURE and game.doubts < chain.FREE_DOUBTS:
        host.amend(chain.doubt(game, judging.fingerprint(judgement.allowable), disputed))
        host.say(f"doubt.{judgement.doubt}")
    elif judgement.verdict is Verdict.UNSURE:
        _refuse(host, game, Fault.UNCLEAR, disputed)
    elif host.timing is Timing.LATE and not host.roster.is_unhurried:
        horn(host, Fault.LATE, disputed)
    elif judgement.verdict is Verdict.ACCEPTED:
        assert judgement.combination is not None
        accept(host, game, judgement.combination, judgement.link)
    else:
        # Of two refused tries, one that links is the likelier to be appealed.
        disputed = disputed if judgement.link or not game.disputed else None
        _refuse(host, game, judging.fault_in(host, judgement), disputed)


def _refuse(host: Host, game: ChainGame, fault: Fault, disputed: str | None) -> None:
    """T4: one more try, then the horn. Against a real clock, or for a child, any number."""
    if game.refused and not (host.setting.keeps_time or host.roster.is_helped):
        horn(host, fault, disputed)
    else:
        host.script.clock_runs_on = host.setting.keeps_time
        penalise(host, chain.refuse(game, fault, disputed), host.roster.answering[0])


def _fresh_card(host: Host, game: ChainGame) -> str:
    """Under "no repeats", passes over a card that has been played, if the deck has another."""
    card = host.dealer.draw_card()
    for _ in game.played:
        if not host.rules.no_repeats or card not in game.played:
            break
        card = host.dealer.draw_card()
    return card


def _alexa_answers(host: Host, game: ChainGame) -> None:
    if game.length == 1:
        host.say("card.mine", combination=game.combination)
    ability, draws = rival.ABILITIES[host.rules.level], rng(game.seed, game.moves)
    stale = {fold(word) for it in game.chain[-_LATELY:-1] for word in it.split()}
    thoughts = rival.answers(game.combination, ability, host.setting.region, draws, stale)
    answer = first_fair(host, thoughts)
    if answer is None:
        game, events = chain.break_chain(game, ALEXA, Fault.STUMPED)
    else:
        game, (_, *rest) = chain.link_up(game, Go(ALEXA, answer), judged(host, answer).link)
        is_unnamed = len(game.players) == 2 and is_numbered(host.roster.name_of(game.turn))
        events = tuple(rest)
        host.script.prompt_key = f"ask.combination.after alexa{'.unnamed' * is_unnamed}"
    host.amend(game)
    if answer and (game.is_over or game.needs_card):
        host.script.prompt_key = None
        host.say("alexa.last answer", combination=answer)
    narrate(host, events)


def _leave_a_dead_end(host: Host, game: ChainGame) -> None:
    """H3: in a quick game nobody pays for a pair from which she knows no way on."""
    if game.length > 1 and not first_fair(host, ways_on(host, game.combination, GRADES[-1])):
        host.amend(replace(chain.read_card(game, _fresh_card(host, game)), turn=game.turn))
        host.script.prompt_key = None
        host.say("dead end", previous=game.combination)
