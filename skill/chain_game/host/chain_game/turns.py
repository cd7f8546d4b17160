"""A turn of The Chain Game, from the card to the horn."""

from chain_game.games import chain, feats, rival
from chain_game.games.chain import ChainGame
from chain_game.games.events import Doubted, Fault, Refused
from chain_game.games.seats import ALEXA, rng
from chain_game.host.call import Timing
from chain_game.host.chain_game import judging, noticing
from chain_game.host.chain_game.judging import disputable, first_fair, judged, ways_on
from chain_game.host.chain_game.narration import narrate
from chain_game.host.game import Event, Prompt, TimeUp
from chain_game.host.state import Question
from chain_game.host.table import prompts
from chain_game.host.turn import Turn
from chain_game.language import acts
from chain_game.language.acts import ONLY_ASKING, Command, kind_of
from chain_game.language.en.heard import Heard
from chain_game.language.en.names import is_numbered
from chain_game.language.speech import plain
from chain_game.words.familiar import EASY_GRADE
from chain_game.words.judge import Doubt, Judgement, Verdict

_HARDEST_GRADE = 3
_BRIDGES_WEIGHED = 12
_STALLING = ONLY_ASKING | {Command.AGAIN, Command.READ_CHAIN, Command.HOW_LONG}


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
        noticing.end(turn, game)
    elif game.needs_card:
        turn.ask(Question.READY)
    else:
        if turn.is_helped:
            _bridge(turn, game)
        turn.ask(Question.COMBINATION)


def accept(turn: Turn, game: ChainGame, combination: str, link: str | None) -> None:
    person, is_rare = turn.answering[0], noticing.is_rare(combination) and not turn.is_helped
    credited = feats.credit_answer(game, person, combination, is_rare=is_rare)
    linked, events = chain.link_up(credited, combination, link)
    turn.move(linked)
    narrate(turn, events)
    if len(events) > 1 or noticing.remark(turn, game, linked, person):
        turn.amend(chain.mark_noticed(linked))
    settle(turn)


def penalise(turn: Turn, outcome: chain.Outcome, person: str | None = None) -> None:
    """A buzz or a horn."""
    (game, events), person = outcome, person or turn.answering[0]
    game = feats.count_break(game, person) if game.broken_by else game
    turn.move(game)
    narrate(turn, events)
    noticing.tip(turn, game, person)
    settle(turn)


def prompt(turn: Turn, game: ChainGame) -> Prompt:
    words = turn.line(
        turn.prompt_key or "ask.combination", turn.called, combination=game.combination
    )
    again = turn.line("ask.combination.again", combination=game.combination)
    question = prompts.unhurried(turn, words, again)
    if turn.setting.keeps_time or turn.is_helped:
        return Prompt(question)
    rehearsal = turn.rehearsal()
    penalise(rehearsal, chain.break_chain(game, Fault.SILENCE))
    return Prompt(question, tuple(rehearsal.speech), prompts.untimed(rehearsal))


def hear(turn: Turn, game: ChainGame, heard: Heard) -> bool:
    if turn.asking is Question.COMBINATION:
        _judge(turn, game, judging.verdict_on(turn, game, heard.words))
    elif turn.timing is Timing.TIME_WAS_UP and judging.is_an_attempt(turn, heard):
        turn.amend(chain.overhear(game, "", disputable(judged(turn, heard.words))))
        turn.say("after the horn")
    else:
        return False
    return True


def give_up(turn: Turn, game: ChainGame) -> None:
    penalise(turn, chain.break_chain(game, Fault.PASSED))


def wait(turn: Turn) -> None:
    if turn.is_helped:
        turn.say("waiting")
        turn.ask(Question.READY)
    else:
        turn.say("no waiting")


def stalls_too_long(turn: Turn, game: ChainGame, event: Event) -> bool:
    """H3: stalling earns no fresh clock. An Echo's cannot run on, so there it is counted."""
    is_stalling = isinstance(event, Command | acts.Request) and kind_of(event) in _STALLING
    if not is_stalling or turn.is_unhurried:
        return False
    if turn.setting.keeps_time:
        turn.clock_runs_on = True
    elif game.stalls >= chain.FREE_STALLS:
        penalise(turn, chain.break_chain(game, Fault.LATE))
        return True
    else:
        turn.amend(chain.stall(game))
        if game.stalls + 1 == chain.FREE_STALLS:
            turn.say("stalling")
    return False


def time_up(turn: Turn, event: TimeUp) -> bool:
    """True when whatever was said next needs no more of an answer."""
    penalise(turn, chain.break_chain(turn.playing(ChainGame), Fault.SILENCE))
    if event.announced:
        turn.said = plain(turn.speech)
        turn.speech.clear()
    if event.heard and event.heard.act is Command.READY and turn.asking is Question.PLAY_AGAIN:
        turn.tell(Command.SCORE)  # they expected another card, and may have missed the result
        return True
    return False


def _judge(turn: Turn, game: ChainGame, judgement: Judgement) -> None:
    # Against a real clock there may be any number of tries, and a child has no clock at all.
    any_number = turn.setting.keeps_time or turn.is_helped
    if judgement.verdict is Verdict.UNSURE:
        _doubt(turn, game, judgement, any_number=any_number)
    elif turn.timing is Timing.LATE and not turn.is_unhurried:
        penalise(turn, chain.break_chain(game, Fault.LATE, disputable(judgement)))
    elif judgement.verdict is Verdict.ACCEPTED:
        assert judgement.combination is not None
        accept(turn, game, judgement.combination, judgement.link)
    else:
        fault = judging.fault_in(turn, judgement)
        # Of two refused tries, one that links is the likelier to be appealed.
        disputed = disputable(judgement) if judgement.link or not game.disputed else None
        outcome = chain.refuse(game, fault, disputed, any_number=any_number)
        turn.clock_runs_on = turn.setting.keeps_time
        penalise(turn, outcome)


def _doubt(turn: Turn, game: ChainGame, judgement: Judgement, *, any_number: bool) -> None:
    words, disputed = judging.fingerprint(judgement), disputable(judgement)
    if judgement.is_withheld:
        turn.say("doubt.misheard")
    elif judgement.doubt in (Doubt.TABLE_TALK, Doubt.TOO_LONG):  # it may not have been for her
        turn.amend(chain.overhear(game, words, disputed))
        turn.let_pass("doubt.table_talk")
    else:
        game, events = chain.doubt(game, words, disputed, any_number=any_number)
        if isinstance(events[0], Doubted):
            turn.amend(game)
            turn.say(f"doubt.{judgement.doubt}")
        else:
            turn.clock_runs_on = turn.setting.keeps_time and isinstance(events[0], Refused)
            penalise(turn, (game, events))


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
    else:
        game, (_, *rest) = chain.link_up(game, answer, judged(turn, answer).link)
        is_unnamed = len(game.players) == 2 and is_numbered(turn.name_of(game.turn))
        events = tuple(rest)
        turn.prompt_key = f"ask.combination.after alexa{'.unnamed' * is_unnamed}"
    turn.amend(game)
    if answer and game.is_over:
        turn.say("alexa.last answer", combination=answer)
    narrate(turn, events)


def _bridge(turn: Turn, game: ChainGame) -> None:
    """H1: if the last answer leaves no easy way on, she adds a link of her own."""
    if game.refused or first_fair(turn, ways_on(turn, game.combination, EASY_GRADE)):
        return
    choices = ways_on(turn, game.combination, _HARDEST_GRADE)
    rng(game.seed, game.moves).shuffle(choices)
    easy = {it: len(ways_on(turn, it, EASY_GRADE)) for it in choices[:_BRIDGES_WEIGHED]}
    richest_first = sorted(filter(easy.get, easy), key=lambda it: -easy[it])
    if bridge := first_fair(turn, richest_first):
        turn.amend(chain.add_link(game, bridge, judged(turn, bridge).link))
        turn.prompt_key = None
        turn.say("bridge", previous=game.combination)
