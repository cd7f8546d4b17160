"""A turn of The Chain Game, from the card to the horn."""

from chain_game.games import chain, rival
from chain_game.games.chain import ChainGame
from chain_game.games.events import Doubted, Fault
from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA, rng
from chain_game.host.call import Timing
from chain_game.host.chain_game.judging import disputable, first_fair, holds_an_answer, judged
from chain_game.host.chain_game.narration import narrate
from chain_game.host.game import Prompt, TimeUp
from chain_game.host.records import endings
from chain_game.host.state import Question
from chain_game.host.table import prompts
from chain_game.host.turn import Turn
from chain_game.language.acts import Command
from chain_game.language.en.heard import Heard
from chain_game.language.speech import plain
from chain_game.words.judge import Doubt, Judgement, Verdict


def go_on(turn: Turn) -> None:
    """Reads a card if one is due, and asks for the next answer."""
    game = turn.playing(ChainGame)
    if game.needs_card:
        turn.amend(chain.read_card(game, _fresh_card(turn, game)))
        if not game.played:
            turn.teach("teach.chain_game")
        turn.say("card" if game.played else "card.first")
    settle(turn)


def settle(turn: Turn) -> None:
    """Takes Alexa's turn if it is hers, and asks whatever the game now waits on."""
    game = turn.playing(ChainGame)
    if game.turn == ALEXA and not game.needs_card and not game.is_over:
        _alexa_answers(turn, game)
        game = turn.playing(ChainGame)
    if game.is_over:
        _end(turn, game)
    else:
        turn.ask(Question.READY if game.needs_card else Question.COMBINATION)


def play(turn: Turn, outcome: chain.Outcome) -> None:
    game, events = outcome
    turn.move(game)
    narrate(turn, events)
    if game.disputed and game.broken_by is not Fault.SILENCE:
        turn.teach("tip.that counts")
    elif game.broken_by is Fault.SILENCE:
        turn.teach("tip.i said it")
    settle(turn)


def prompt(turn: Turn, game: ChainGame) -> Prompt:
    words = turn.line(turn.prompt_key or "ask.combination", game.turn, combination=game.combination)
    again = turn.line("ask.combination.again", combination=game.combination)
    question = prompts.unhurried(turn, game.turn, words, again)
    if turn.setting.keeps_time:
        return Prompt(question)
    rehearsal = Turn(turn.session, turn.setting)
    play(rehearsal, chain.break_chain(game, Fault.SILENCE))
    return Prompt(question, tuple(rehearsal.speech), prompts.untimed(rehearsal))


def hear(turn: Turn, game: ChainGame, heard: Heard) -> bool:
    if turn.asking is Question.COMBINATION:
        _judge(turn, game, judged(turn, heard.words))
    elif turn.timing is Timing.TIME_WAS_UP and holds_an_answer(turn, heard):
        turn.say("after the horn")
    else:
        return False
    return True


def give_up(turn: Turn, game: ChainGame) -> None:
    play(turn, chain.break_chain(game, Fault.PASSED))


def wait(turn: Turn, has_reason: bool) -> None:
    if has_reason:
        turn.say("clock stopped")
        turn.ask(Question.READY)
    else:
        turn.say("no waiting")


def time_up(turn: Turn, event: TimeUp) -> bool:
    """True when whatever was said next needs no more of an answer."""
    play(turn, chain.break_chain(turn.playing(ChainGame), Fault.SILENCE))
    if event.announced:
        turn.said = plain(turn.speech)
        turn.speech.clear()
    if event.heard and event.heard.act is Command.READY and turn.asking is Question.PLAY_AGAIN:
        turn.tell(Command.SCORE)  # they expected another card, and may have missed the result
        return True
    return False


def _judge(turn: Turn, game: ChainGame, judgement: Judgement) -> None:
    if judgement.verdict is Verdict.UNSURE:
        _doubt(turn, game, judgement)
    elif turn.timing is Timing.LATE and not turn.rules.is_relaxed(game.turn):
        play(turn, chain.break_chain(game, Fault.LATE, disputable(judgement)))
    elif judgement.verdict is Verdict.ACCEPTED:
        assert judgement.combination is not None
        play(turn, chain.link_up(game, judgement.combination, judgement.link))
    else:
        fault, any_number = _fault(judgement), turn.setting.keeps_time
        turn.clock_runs_on = any_number
        play(turn, chain.refuse(game, fault, disputable(judgement), any_number=any_number))


def _fault(judgement: Judgement) -> Fault:
    if judgement.verdict is Verdict.NO_LINK and judgement.link:
        return Fault.SAME_LINK
    return Fault(judgement.verdict.value)


def _doubt(turn: Turn, game: ChainGame, judgement: Judgement) -> None:
    keeps_time = turn.setting.keeps_time
    game, events = chain.doubt(game, any_number=keeps_time)
    if keeps_time and judgement.doubt in (Doubt.TABLE_TALK, Doubt.TOO_LONG):
        turn.let_pass()
    elif isinstance(events[0], Doubted):
        turn.amend(game)
        turn.say(f"doubt.{judgement.doubt}")
    else:
        turn.clock_runs_on = keeps_time
        play(turn, (game, events))


def _fresh_card(turn: Turn, game: ChainGame) -> str:
    """Under "no repeats", passes over a card that has been played, if the deck has another."""
    card = turn.draw_card()
    for _ in game.played:
        if not turn.rules.no_repeats or card not in game.played:
            break
        card = turn.draw_card()
    return card


def _alexa_answers(turn: Turn, game: ChainGame) -> None:
    if game.length == 1:
        turn.say("card.mine", combination=game.combination)
    ability, draws = rival.ABILITIES[turn.rules.level], rng(game.seed, game.moves)
    answer = first_fair(turn, rival.answers(game.combination, ability, turn.setting.region, draws))
    if answer is None:
        game, events = chain.break_chain(game, Fault.STUMPED)
        narrate(turn, events)
    else:
        game, _ = chain.link_up(game, answer, judged(turn, answer).link)
        turn.prompt_key = "ask.combination.after alexa"
    turn.amend(game)


def _end(turn: Turn, game: ChainGame) -> None:
    old = endings.records_before(turn)
    line = "longest chain.record" if game.longest > old.longest_chain else "longest chain"
    line = line if old.longest_chain else "longest chain.first"
    turn.say(line, length=game.longest, record=old.longest_chain)
    longest = max(old.longest_chain, game.longest)
    endings.end_game(turn, game.winners, replace(old, longest_chain=longest))
