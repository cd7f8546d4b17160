"""Asking the judge, under this household's rules and rulings."""

from collections.abc import Iterable
from functools import lru_cache

from chain_game.games import rival
from chain_game.games.chain import ChainGame
from chain_game.games.events import Fault
from chain_game.host.turn import Turn
from chain_game.language.en.heard import Heard
from chain_game.words.forms import key, words_of
from chain_game.words.judge import Doubt, Judgement, Verdict, judge
from chain_game.words.lexicon import is_word
from chain_game.words.readings import spoken

_LONGEST_RULING = 48  # characters
_LONGEST_MASKED_TRY = 4  # words
# One turn may ask about the same words more than once.
_judge_once = lru_cache(maxsize=8)(judge)


def judged(turn: Turn, words: str, *, as_said: bool = False) -> Judgement:
    game, rulings = turn.playing(ChainGame), turn.memory.rulings
    return _judge_once(
        game.combination,
        words,
        used=game.played if turn.rules.no_repeats else game.chain,
        allowed=tuple(it.combination for it in rulings if it.counts),
        banned=tuple(it.combination for it in rulings if not it.counts),
        spent_link=spent_link(turn, game),
        as_said=as_said,
    )


def spent_link(turn: Turn, game: ChainGame) -> str | None:
    """The word that may not carry over again."""
    needs_fresh_link = turn.rules.fresh_link or game.needs_fresh_link
    return game.link if needs_fresh_link and not turn.is_helped else None


def verdict_on(turn: Turn, game: ChainGame, words: str) -> Judgement:
    """T5: the same words twice are believed. H1: from a child, any two real words that link."""
    judgement = judged(turn, words)
    if judgement.verdict is Verdict.UNSURE and (
        turn.is_helped or fingerprint(judgement) in game.doubted
    ):
        believed = judged(turn, words, as_said=True)
        if fingerprint(judgement) in game.doubted or _is_good_enough(turn, believed):
            judgement = believed
    if turn.is_helped and _is_good_enough(turn, judgement):
        return judgement._replace(verdict=Verdict.ACCEPTED)
    return judgement


def fingerprint(judgement: Judgement) -> str:
    return key(spoken(judgement.allowable or ""))[:_LONGEST_RULING]


def is_an_answer(turn: Turn, words: str, link_alone_too: bool = False) -> bool:
    """Whether words are, just as they stand, a good answer, as "give up" and "hold on" can be."""
    if " " not in key(words) and not link_alone_too:
        return False  # which spares "pass" a search for near misses
    judgement = judged(turn, words)
    if judgement.verdict is Verdict.ACCEPTED:
        return key(judgement.combination or "") == key(words)
    return link_alone_too and judgement.doubt is Doubt.LINK_ALONE and " " not in words


def is_an_attempt(turn: Turn, heard: Heard) -> bool:
    """T5. Bare words are an attempt if they link, or could be a pair. Talk must end on one."""
    judgement = judged(turn, heard.words)
    if judgement.is_withheld:
        return heard.length <= _LONGEST_MASKED_TRY
    if judgement.verdict is Verdict.ACCEPTED:
        assert judgement.combination is not None
        return heard.offers is not None or heard.ends_on(judgement.combination)
    if heard.offers is None:
        return (
            judgement.known_from is not None
            and judgement.link is not None
            and heard.is_just(judgement.combination)
        )
    if judgement.link or judgement.doubt is Doubt.LINK_ALONE:
        return True
    is_a_pair = len(heard.offers[-1]) == 2 or judgement.combination is not None
    may_be_garbled = judgement.doubt is Doubt.MISHEARD and len(heard.offers[-1]) == 1
    return (is_a_pair or may_be_garbled) and heard.is_one_offer and heard.hunch is None


def disputable(judgement: Judgement) -> str | None:
    """A1: whatever she did not accept, the table can allow, an offensive word aside."""
    words = judgement.allowable
    is_too_little = judgement.doubt is Doubt.LINK_ALONE and " " not in (words or "")
    return words if words and len(words) <= _LONGEST_RULING and not is_too_little else None


def fault_in(turn: Turn, judgement: Judgement) -> Fault:
    if judgement.verdict is Verdict.NO_LINK and judgement.link:
        return Fault.SAME_LINK
    is_unknown = judgement.verdict is Verdict.UNKNOWN
    return Fault.BANNED if is_unknown and _is_banned(turn, judgement) else Fault(judgement.verdict)


def first_fair(turn: Turn, choices: Iterable[str]) -> str | None:
    return next((it for it in choices if is_an_answer(turn, it)), None)


def ways_on(turn: Turn, combination: str, grade: int) -> list[str]:
    return rival.ways_on(combination, grade, turn.setting.region)


def _is_good_enough(turn: Turn, judgement: Judgement) -> bool:
    words = words_of(judgement.combination or "")
    is_unknown = judgement.verdict is Verdict.UNKNOWN and not _is_banned(turn, judgement)
    return is_unknown and len(words) == 2 and all(map(is_word, words))


def _is_banned(turn: Turn, judgement: Judgement) -> bool:
    said = key(judgement.combination or "")
    return any(not it.counts and key(it.combination) == said for it in turn.memory.rulings)
