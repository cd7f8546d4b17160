"""H10: the pairs that players got stuck on, for a parent or a teacher."""

from collections import Counter
from itertools import pairwise

from chain_game.games.frozen import replace
from chain_game.host.host import Host
from chain_game.host.players import people
from chain_game.host.question import Outcome
from chain_game.host.state.memory import Stuck
from chain_game.host.view import StuckOn
from chain_game.language.acts import Act
from chain_game.language.en.inflection import listed

MOST_KEPT = 30  # since they ride in every response

_MOST_SAID = 6


def note(host: Host, *stuck: Stuck) -> None:
    host.memory = replace(host.memory, stuck=(*host.memory.stuck, *stuck)[-MOST_KEPT:])


def take_back(host: Host, game: int, move: int) -> None:
    """From that move on, since a horn may be overruled or undone."""
    kept = tuple(it for it in host.memory.stuck if it.game != game or it.move < move)
    if kept != host.memory.stuck:
        host.memory = replace(host.memory, stuck=kept)


def read_out(host: Host, act: Act) -> Outcome:
    """The commonest first, and then the latest. Any that somebody has yet to find is left out."""
    memory, named = host.memory, {people.find(host, it) for it in act.who.names}
    box = host.setting.box
    boards = (getattr(it, "board", None) for it in (*memory.solos, host.live_game))
    hidden = {
        " ".join(pair)
        for board in filter(None, boards)
        for pair, shown in zip(pairwise(board.puzzle.words), pairwise(board.shown), strict=True)
        if not all(shown)
    }
    if box.number_of((todays := box.days_chain(host.today)).id):
        hidden |= set(map(" ".join, pairwise(todays.words)))
    stuck = [
        it
        for it in reversed(memory.stuck)
        if it.pair not in hidden and (not named or memory.person(it.player).id in named)
    ]
    host.script.stuck = tuple(
        StuckOn(
            pair,
            tuple({host.roster.name_of(it.player): 0 for it in stuck if it.pair == pair}),
            times,
        )
        for pair, times in Counter(it.pair for it in stuck).most_common()
    )
    if pairs := [it.combination for it in host.script.stuck]:
        host.say("stuck", pairs=listed(pairs, _MOST_SAID))
    else:
        host.say("stuck.none")
    return Outcome.DONE
