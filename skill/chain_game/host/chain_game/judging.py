"""Asking the judge, under this household's rules and rulings."""

from collections.abc import Iterable
from functools import lru_cache

from chain_game.games.chain import ChainGame
from chain_game.host.turn import Turn
from chain_game.language.en.heard import Heard
from chain_game.words.forms import key
from chain_game.words.judge import Doubt, Judgement, Verdict, judge

# One turn may ask about the same words more than once.
_judge_once = lru_cache(maxsize=8)(judge)


def judged(turn: Turn, words: str) -> Judgement:
    game, rulings = turn.playing(ChainGame), turn.memory.rulings
    return _judge_once(
        game.combination,
        words,
        used=game.played if turn.rules.no_repeats else game.chain,
        allowed=tuple(combination for combination, counts in rulings.items() if counts),
        banned=tuple(combination for combination, counts in rulings.items() if not counts),
        spent_link=game.link if turn.rules.fresh_link else None,
    )


def is_an_answer(turn: Turn, words: str, link_alone_too: bool = False) -> bool:
    """Whether words are, just as they stand, a good answer, as "give up" and "hold on" can be."""
    judgement = judged(turn, words)
    if judgement.verdict is Verdict.ACCEPTED:
        return key(judgement.combination or "") == key(words)
    return link_alone_too and judgement.doubt is Doubt.LINK_ALONE and " " not in words


def holds_an_answer(turn: Turn, heard: Heard) -> bool:
    """A question holds one only by accident: "what was the card" after "card game"."""
    return not heard.is_question and judged(turn, heard.words).verdict is Verdict.ACCEPTED


def disputable(judgement: Judgement) -> str | None:
    """A1: the table may allow an answer that is unknown or late, but not one against the rules."""
    may_count = judgement.verdict in (Verdict.ACCEPTED, Verdict.UNKNOWN)
    return judgement.combination if may_count else None


def first_fair(turn: Turn, choices: Iterable[str]) -> str | None:
    return next((it for it in choices if is_an_answer(turn, it)), None)
