"""Hosting a turn of The Chain Game."""

from collections.abc import Iterable
from functools import lru_cache

from chain_game.games import chain, rival
from chain_game.games.chain import ChainGame
from chain_game.games.events import Doubted, Fault
from chain_game.games.seats import ALEXA, luck
from chain_game.host.endings import end_game
from chain_game.host.narration import narrate
from chain_game.host.session import Question
from chain_game.host.talk import Talk
from chain_game.host.understanding import Heard, is_request
from chain_game.words.forms import key
from chain_game.words.judge import Doubt, Judgement, Verdict, judge

_GRADES = (1, 2, 3)
# One turn may ask about the same words more than once.
_judge_once = lru_cache(maxsize=8)(judge)


def go_on(talk: Talk) -> None:
    """Reads a card if one is due, and asks for the next answer."""
    game = talk.playing(ChainGame)
    if game.needs_card:
        talk.amend(chain.read_card(game, _fresh_card(talk, game)))
        talk.say("card" if game.played else "card.first")
    settle(talk)


def settle(talk: Talk) -> None:
    """Takes Alexa's turn if it is hers, and asks whatever the game now waits on."""
    game = talk.playing(ChainGame)
    if game.turn == ALEXA and not game.needs_card and not game.is_over:
        _alexa_answers(talk, game)
        game = talk.playing(ChainGame)
    if game.is_over:
        end_game(talk, game)
    else:
        talk.ask(Question.READY if game.needs_card else Question.COMBINATION)


def play(talk: Talk, outcome: chain.Outcome) -> None:
    game, events = outcome
    talk.move(game)
    narrate(talk, events)
    if game.disputed and game.broken_by is not Fault.SILENCE:
        talk.teach("tip.that counts")
    elif game.broken_by is Fault.SILENCE:
        talk.teach("tip.i said it")
    settle(talk)


def claims(talk: Talk, words: str, link_alone_too: bool = False) -> bool:
    """Whether words are, just as they stand, a good answer, as "give up" and "hold on" can be."""
    judgement = judged(talk, words)
    if judgement.verdict is Verdict.ACCEPTED:
        return key(judgement.combination or "") == key(words)
    return link_alone_too and judgement.doubt is Doubt.LINK_ALONE and " " not in words


def holds_an_answer(talk: Talk, words: str) -> bool:
    """A question holds one only by accident: "what was the card" after "card game"."""
    if is_request(words):
        return False
    return judged(talk, words).verdict is Verdict.ACCEPTED


def hear(talk: Talk, heard: Heard) -> None:
    game = talk.playing(ChainGame)
    judgement = judged(talk, heard.words)
    late = talk.timing.late and not talk.rules.is_relaxed(game.turn)
    if judgement.verdict is Verdict.UNSURE:
        _doubt(talk, game, judgement)
    elif late:
        play(talk, chain.break_chain(game, Fault.LATE, disputable(judgement)))
    elif judgement.verdict is Verdict.ACCEPTED:
        assert judgement.combination is not None
        play(talk, chain.link_up(game, judgement.combination, judgement.link))
    else:
        fault, any_number = _fault(judgement), talk.setting.keeps_time
        talk.clock_runs_on = any_number
        play(talk, chain.refuse(game, fault, disputable(judgement), any_number=any_number))


def disputable(judgement: Judgement) -> str | None:
    """A1: the table may allow an answer that is unknown or late, but not one against the rules."""
    may_count = judgement.verdict in (Verdict.ACCEPTED, Verdict.UNKNOWN)
    return judgement.combination if may_count else None


def give_up(talk: Talk) -> None:
    play(talk, chain.break_chain(talk.playing(ChainGame), Fault.PASSED))


def fall_silent(talk: Talk) -> None:
    play(talk, chain.break_chain(talk.playing(ChainGame), Fault.SILENCE))


def suggest(talk: Talk, _: Heard) -> bool:
    game = talk.game
    if not isinstance(game, ChainGame) or game.broken_by is None:
        talk.say("suggest.not now")
        return True
    for grade in _GRADES:
        choices = rival.ways_on(game.combination, grade, talk.setting.region)
        luck(game.seed, talk.session.step).shuffle(choices)
        if answer := _first_fair(talk, choices):
            talk.say("suggest", previous=game.combination, combination=answer)
            return True
    talk.say("suggest.none")
    return True


def judged(talk: Talk, words: str) -> Judgement:
    game, rulings = talk.playing(ChainGame), talk.memory.rulings
    return _judge_once(
        game.combination,
        words,
        used=game.played if talk.rules.no_repeats else game.chain,
        allowed=tuple(combination for combination, counts in rulings.items() if counts),
        banned=tuple(combination for combination, counts in rulings.items() if not counts),
        spent_link=game.link if talk.rules.fresh_link else None,
    )


def _first_fair(talk: Talk, choices: Iterable[str]) -> str | None:
    return next((it for it in choices if claims(talk, it)), None)


def _fault(judgement: Judgement) -> Fault:
    if judgement.verdict is Verdict.NO_LINK and judgement.link:
        return Fault.SAME_LINK
    return Fault(judgement.verdict.value)


def _doubt(talk: Talk, game: ChainGame, judgement: Judgement) -> None:
    keeps_time = talk.setting.keeps_time
    game, events = chain.doubt(game, any_number=keeps_time)
    if keeps_time and judgement.doubt in (Doubt.TABLE_TALK, Doubt.TOO_LONG):
        talk.let_pass()
    elif isinstance(events[0], Doubted):
        talk.amend(game)
        talk.say(f"doubt.{judgement.doubt}")
    else:
        talk.clock_runs_on = keeps_time
        play(talk, (game, events))


def _fresh_card(talk: Talk, game: ChainGame) -> str:
    """Under "no repeats", passes over a card that has been played, if the deck has another."""
    card = talk.draw_card()
    for _ in game.played:
        if not talk.rules.no_repeats or card not in game.played:
            break
        card = talk.draw_card()
    return card


def _alexa_answers(talk: Talk, game: ChainGame) -> None:
    if game.length == 1:
        talk.say("card.mine", combination=game.combination)
    draws = luck(game.seed, game.moves)
    answer = _first_fair(
        talk,
        rival.answers(
            game.combination, rival.ABILITIES[talk.rules.level], talk.setting.region, draws
        ),
    )
    if answer is None:
        game, events = chain.break_chain(game, Fault.STUMPED)
        narrate(talk, events)
    else:
        game, _ = chain.link_up(game, answer, judged(talk, answer).link)
        talk.prompt_key = "ask.combination.after alexa"
    talk.amend(game)
