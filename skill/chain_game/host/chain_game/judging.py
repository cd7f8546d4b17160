"""Asking the judge, under this household's rules and rulings."""

from collections.abc import Iterable
from functools import lru_cache

from chain_game.games import rival
from chain_game.games.chain import ChainGame
from chain_game.games.events import Fault
from chain_game.host.host import Host
from chain_game.language.interpreting import Fit, Try
from chain_game.words.family_filter import is_masked, is_offensive
from chain_game.words.forms import key, link_words, parts_of, words_of
from chain_game.words.judge import Doubt, Judgement, Verdict, judge
from chain_game.words.lexicon import is_word
from chain_game.words.links import Links
from chain_game.words.readings import spoken
from chain_game.words.tries import without_hesitations

GRADES = (1, 2, 3)

_LONGEST_RULING = 64  # characters
_LONGEST_SAYING = 8  # words
_LONGEST_MASKED_TRY = 4  # words
# One turn may ask about the same words more than once.
_judge_once = lru_cache(maxsize=8)(judge)


def judged(host: Host, words: str, *, as_said: bool = False) -> Judgement:
    game, rulings = host.playing(ChainGame), host.memory.rulings
    own_cards = (it.words for it in host.memory.own_words if not it.is_chain)
    return _judge_once(
        game.combination,
        words,
        used=_used(host, game),
        allowed=(*(it.combination for it in rulings if it.counts), *own_cards),
        banned=tuple(it.combination for it in rulings if not it.counts),
        spent_link=spent_link(host, game),
        as_said=as_said or host.setting.is_typed,
    )


def _used(host: Host, game: ChainGame) -> tuple[str, ...]:
    return game.played if host.rules.no_repeats else game.chain


def spent_link(host: Host, game: ChainGame) -> str | None:
    """The word that may not carry over again."""
    return game.link if required_link(host, game) else None


def required_link(host: Host, game: ChainGame) -> str | None:
    """H3: a word to use instead. The rule is waived where she knows no way on from one."""
    needs_fresh_link = host.rules.fresh_link or game.needs_fresh_link
    if not (needs_fresh_link and game.link) or host.roster.is_helped:
        return None
    return _fresh_link(game.combination, game.link, _used(host, game), host.setting.region)


@lru_cache(maxsize=8)
def _fresh_link(last: str, link: str, used: tuple[str, ...], region: str | None) -> str | None:
    spent, had = Links(link), set(map(key, used))

    def leads_on(word: str) -> bool:
        ways = rival.ways_on(word, GRADES[-1], region)
        return any(key(it) not in had and not spent.within(it) for it in ways)

    fresh = (part for it in link_words(last) for part in parts_of(it) if not spent.holds(part))
    return next(filter(leads_on, fresh), None)


def verdict_on(host: Host, game: ChainGame, words: str) -> Judgement:
    """T5: the same words twice are believed. H1: from a child, any two real words that link."""
    judgement = judged(host, words)
    if judgement.verdict is Verdict.UNSURE and (
        host.roster.is_helped or fingerprint(judgement.allowable) in game.doubted
    ):
        believed = judged(host, words, as_said=True)
        if fingerprint(judgement.allowable) in game.doubted or _is_good_enough(host, believed):
            judgement = believed
    if host.roster.is_helped and _is_good_enough(host, judgement):
        return judgement._replace(verdict=Verdict.ACCEPTED)
    return judgement


def fingerprint(words: str | None) -> str:
    return key(spoken(words or ""))[:_LONGEST_RULING]


def is_an_answer(host: Host, words: str) -> bool:
    """Whether words are, just as they stand, a good answer, as "give up" and "hold on" can be."""
    judgement = judged(host, words)
    return judgement.verdict is Verdict.ACCEPTED and key(judgement.combination or "") == key(words)


def try_in(host: Host, words: str, as_said: bool) -> Try | None:
    """T5: the part of the words that would be judged, and how well it fits."""
    judgement, said = judged(host, words, as_said=as_said), without_hesitations(words_of(words))
    if judgement.is_withheld:
        return Try(words, Fit.GOOD) if len(said) <= _LONGEST_MASKED_TRY else None
    if judgement.verdict is Verdict.ACCEPTED and key(judgement.combination or "") == key(
        " ".join(said)
    ):
        return Try(words, Fit.EXACT)
    tried = judgement.allowable or ""
    if key(tried) not in key(spoken(words)):  # it was mended, so these are not the words as heard
        tried = judged(host, words, as_said=True).allowable or words
    is_known = judgement.verdict is not Verdict.UNKNOWN or judgement.known_from
    if (judgement.link and is_known) or (judgement.doubt is Doubt.LINK_ALONE and not said[1:]):
        return Try(tried, Fit.GOOD)
    if judgement.link or judgement.doubt is Doubt.LINK_ALONE:
        return Try(tried, Fit.PLAUSIBLE)
    if judgement.doubt is Doubt.MISHEARD and Links(host.playing(ChainGame).combination).within(
        tried
    ):
        return Try(tried, Fit.PLAUSIBLE)
    if host.setting.is_typed and len(said) == 2:  # nobody types a pair to the rest of the room
        return Try(tried, Fit.PLAUSIBLE)
    is_a_pair = len(tried.split()) == 2 or judgement.combination is not None
    return Try(tried, Fit.STRAY) if is_a_pair or judgement.doubt is Doubt.MISHEARD else None


def saying_in(host: Host, words: str) -> str | None:
    """A1: the words, if they could be a title or a saying that links, or a word like "sandwich"."""
    said = without_hesitations(words_of(words))
    saying = " ".join(said)
    last = host.playing(ChainGame).combination
    is_short = 0 < len(said) <= _LONGEST_SAYING and len(saying) <= _LONGEST_RULING
    is_in_one_word = not said[1:] and any(it in saying and it != saying for it in link_words(last))
    links = is_short and (is_in_one_word or (said[1:] and Links(last).within(saying)))
    return saying if links and not is_offensive(words) and not is_masked(words) else None


def disputable(judgement: Judgement) -> str | None:
    """A1: whatever she did not accept, the table can allow, an offensive word aside."""
    words = judgement.allowable
    is_too_little = judgement.doubt is Doubt.LINK_ALONE and " " not in (words or "")
    return words if words and len(words) <= _LONGEST_RULING and not is_too_little else None


def fault_in(host: Host, judgement: Judgement) -> Fault:
    if judgement.verdict is Verdict.NO_LINK and judgement.link:
        return Fault.SAME_LINK
    is_unknown = judgement.verdict is Verdict.UNKNOWN
    return Fault.BANNED if is_unknown and _is_banned(host, judgement) else Fault(judgement.verdict)


def first_fair(host: Host, choices: Iterable[str]) -> str | None:
    return next((it for it in choices if is_an_answer(host, it)), None)


def ways_on(host: Host, combination: str, grade: int) -> list[str]:
    return rival.ways_on(combination, grade, host.setting.region)


def _is_good_enough(host: Host, judgement: Judgement) -> bool:
    words = words_of(judgement.combination or "")
    is_unknown = judgement.verdict is Verdict.UNKNOWN and not _is_banned(host, judgement)
    return is_unknown and len(words) == 2 and all(map(is_word, words))


def _is_banned(host: Host, judgement: Judgement) -> bool:
    said = key(judgement.combination or "")
    return any(not it.counts and key(it.combination) == said for it in host.memory.rulings)
