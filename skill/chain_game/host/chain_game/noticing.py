"""H6: what she notices. A few words on some answers, a tip at a horn, and awards at the end."""

from chain_game.games.chain import ChainGame, longest_chain
from chain_game.games.events import Fault
from chain_game.games.feats import Feats
from chain_game.games.frozen import replace
from chain_game.games.seats import people
from chain_game.host.host import Host
from chain_game.host.records import awards, endings
from chain_game.host.records.awards import Award
from chain_game.language.acts import Style
from chain_game.language.en.inflection import counted
from chain_game.words import familiar
from chain_game.words.forms import key
from chain_game.words.lexicon import is_combination
from chain_game.words.sounds import frequency

_MILESTONE = 10
_SOONEST, _DUE = 5, 7  # moves after her last remark
_GOOD_RUN = 5
_LONG_PAIR = 13  # letters
_SHORT_NAME = 8  # letters, or the remark would delay the prompt
_SHORTEST_RECORD = 4
_VERY_LONG_CHAIN = 20
_RARE_GRADE = 3
_RARE_WORD = 3.0  # on the Zipf scale, where "nest" is 3.8 and "platypus" 2.5


def is_rare(combination: str) -> bool:
    has_a_rare_word = min(map(frequency, combination.split())) < _RARE_WORD
    return has_a_rare_word and is_combination(combination) and _is_unfamiliar(combination)


def _is_unfamiliar(combination: str) -> bool:
    """One that a ten-year-old would not be expected to know."""
    known, wanted = familiar.holding(combination.split()[0]), key(combination)
    return not any(it.grade < _RARE_GRADE and key(it.combination) == wanted for it in known)


def remark(host: Host, before: ChainGame, game: ChainGame, person: str) -> bool:
    """On a good answer. Tells whether she had something to say."""
    if host.rules.style is Style.BRIEF:
        return False
    since = game.moves - game.noticed
    line = _news(host, before, game) if since > 1 else None
    if line is None and since >= _SOONEST:
        line = _praise(before, game, person) or (
            _cheer(host, game, person) if since >= _DUE else None
        )
    if line:
        run = game.feats.get(person, Feats()).run
        host.say(line, person, length=game.length, run=run, answers=game.answers)
    return line is not None


def tip(host: Host, game: ChainGame) -> None:
    """At a horn, at most one, and each only once."""
    wants_pressure = not game.quick and not any(
        map(host.memory.is_helped, host.roster.members(*game.players))
    )
    tips = {
        "tip.i said it": game.broken_by is Fault.SILENCE,
        "tip.that counts": game.disputed not in (None, *game.played)
        and game.broken_by is not Fault.SILENCE,
        "tip.quick": game.broken_by and game.length >= _VERY_LONG_CHAIN and wants_pressure,
        "tip.meanings": game.broken_by is Fault.PASSED and _needs_explaining(game.combination),
    }
    for line, helps in tips.items():
        is_wanted = helps and (not game.is_over or line in ("tip.i said it", "tip.that counts"))
        if is_wanted and host.teach(line):
            return


def end(host: Host, game: ChainGame) -> None:
    old, longest = endings.records_before(host), longest_chain(game)
    records = replace(old, longest_chain=max(old.longest_chain, longest))
    if len(game.players) > 1 and max(longest, old.longest_chain) > 1:
        line = "longest chain.record" if longest > old.longest_chain else "longest chain"
        host.say(
            line if old.longest_chain else "longest chain.first",
            length=longest,
            record=old.longest_chain,
        )
    elif len(game.players) == 1 and game.answers:
        line = "together.record" if game.answers > old.together else "together"
        host.say(
            line if old.together else "together.first",
            answers=counted(game.answers, "answer"),
            record=old.together,
        )
        records = replace(records, together=max(old.together, game.answers))
    awards.give(host, *awards_of(host, game))
    if _was_one_sided(host, game):
        host.teach("tip.together")
    endings.end_game(host, game.winners if len(game.players) > 1 else (), records)


def awards_of(host: Host, game: ChainGame) -> tuple[list[str], list[Award]]:
    feats = game.feats
    done = {it: feats.get(it, Feats()) for it in people(host.roster.members(*game.players))}
    rarest = {it: theirs.rarest for it, theirs in done.items() if theirs.rarest}
    longest = {it: theirs.longest for it, theirs in done.items() if theirs.longest}
    answers = {it: theirs.answers for it, theirs in done.items() if theirs.answers >= _GOOD_RUN}
    totals = {it: counted(number, "answer") for it, number in answers.items()}
    runs = {it: theirs.best_run for it, theirs in done.items() if theirs.best_run > 2}
    unbroken = {it: 1 for it, theirs in done.items() if not theirs.breaks and theirs.answers > 1}
    lengths = {it: len(words) for it, words in longest.items() if len(words) >= _LONG_PAIR}
    saves = {it: theirs.saves for it, theirs in done.items() if theirs.saves > 1}
    return list(done), [
        Award("award.rare", dict.fromkeys(rarest, 1), rarest),
        Award("award.unbroken", {} if game.contenders else unbroken, is_a_title=True),
        Award("award.run", runs, is_a_title=True),
        Award("award.most", answers, totals, is_a_title=True),
        Award("award.long", lengths, longest, is_a_title=True),
        Award("award.save", saves, is_a_title=True),
    ]


def _needs_explaining(combination: str) -> bool:
    from chain_game.content.meanings import meaning_of  # seldom needed

    return _is_unfamiliar(combination) and meaning_of(combination) is not None


def _news(host: Host, before: ChainGame, game: ChainGame) -> str | None:
    records = endings.records_before(host)
    if len(game.players) == 1 and game.answers - 1 == records.together >= _SHORTEST_RECORD:
        return "notice.together"
    if game.length - 1 == max(records.longest_chain, before.longest) >= _SHORTEST_RECORD:
        return "notice.record" if records.longest_chain else None
    return None if game.length % _MILESTONE else "notice.milestone"


def _praise(before: ChainGame, game: ChainGame, person: str) -> str | None:
    theirs, links = game.feats.get(person, Feats()), before.links[before.turn]
    if before.refused:
        return "notice.save"
    if theirs.rarest == game.combination:
        return "notice.rare"
    if links == 1 and theirs.breaks and theirs.run >= _SOONEST - 2:
        return "notice.comeback"
    return None


def _cheer(host: Host, game: ChainGame, person: str) -> str | None:
    """Only what is so."""
    is_a_run = min(game.feats.get(person, Feats()).run, game.length) >= _GOOD_RUN
    if is_a_run and len(host.roster.name_of(person)) <= _SHORT_NAME:
        return "notice.run"
    return "notice.milestone" if game.length >= _GOOD_RUN else None


def _was_one_sided(host: Host, game: ChainGame) -> bool:
    held = [game.links[it] for it in people(game.players)]
    return len(held) > 1 and max(held) - min(held) >= 3
