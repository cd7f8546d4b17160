"""The ring of seats, the links that each holds, and the pace."""

from collections.abc import Mapping

from chain_game.games import chain
from chain_game.games.chain import ChainGame
from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA, MOST_PLAYERS
from chain_game.host.chain_game import turns
from chain_game.host.chain_game.narration import narrate
from chain_game.host.game import Players
from chain_game.host.memory import Plan
from chain_game.host.players import teams
from chain_game.host.state import Question
from chain_game.host.table import house_rules
from chain_game.host.turn import Turn
from chain_game.language.acts import ExtraLinks
from chain_game.language.en.inflection import counted
from chain_game.language.en.names import is_numbered


def opening_links(turn: Turn, plan: Plan, seats: Mapping[str, Players]) -> dict[str, int]:
    """The house rule is for the printed game. A quick or a shared one has links of its own."""
    each = turn.rules.links
    if plan.together:
        each = chain.SHARED_LINKS
    elif plan.short:
        each = min(each or chain.QUICK_LINKS, chain.QUICK_LINKS)
    extra = {seat: sum(map(turn.memory.extra_links, it)) for seat, it in seats.items()}
    return chain.opening_links(tuple(seats), each, {} if plan.together else extra)


def announce(turn: Turn, game: ChainGame) -> None:
    players, links = turn.members(*game.players), counted(game.links[game.turn], "link")
    is_nameless = all(is_numbered(turn.name_of(it)) for it in players)
    names = counted(len(players), "player") if is_nameless else turn.names(players)
    if turn.teams:
        turn.learn("tip.together")
        line = "start.survival" if len(players) == 1 else "start.together"
        sharing = turn.names(turn.teams[0].members)
        turn.say("start.us" if ALEXA in players else line, names=sharing, links=links)
    elif len(set(game.links.values())) > 1:
        turn.say("start.uneven", links=turn.tally(game.links_by_seat))
    else:
        turn.say("start", names=names, links=links)
    if len(game.players) == 1 and turn.memory.records.together:
        turn.say("start.record", record=turn.memory.records.together)
    if game.quick:
        _announce_pace(turn)


def join(turn: Turn, game: ChainGame, player: str) -> None:
    """A newcomer gets as many links as whoever has fewest; one who comes back, their own."""
    usual = min(game.links.values()) + turn.memory.extra_links(player)
    spare = chain.LINKS_IN_THE_BOX - sum(game.links.values())
    links = min(game.away.get(player, usual), spare)
    if turn.teams and player != ALEXA:
        (team,) = turn.teams
        teams.set_members(turn, team.seat, (*team.members, player))
        turn.say("join.together", player)
    elif game.contenders or turn.teams:
        turn.say("join.too late")
    elif len(game.players) >= MOST_PLAYERS or not links:
        turn.say("join.full")
    else:
        turn.say("join", player, links=counted(links, "link"))
        turn.move(chain.set_links(game, player, links))


def leave(turn: Turn, game: ChainGame, seat: str) -> None:
    game, events = chain.leave(game, seat)
    turn.move(game)
    narrate(turn, events)
    _ask_again(turn)


def hand_over(turn: Turn, game: ChainGame, old: str, new: str) -> None:
    turn.move(chain.hand_over(game, old, new))
    _ask_again(turn)


def set_links(turn: Turn, game: ChainGame, links: int) -> None:
    is_too_late = game.longest > 0  # a link has been lost
    line = "rule.links.next game" if is_too_late else "rule.links"
    if house_rules.set_links(turn, links, len(game.players), line) and not is_too_late:
        extra = {it: turn.memory.extra_links(it) for it in game.players}
        turn.move(chain.share_out(game, chain.opening_links(game.players, links, extra)))


def give_extra_links(turn: Turn, game: ChainGame, act: ExtraLinks) -> None:
    more = house_rules.give_extra_links(turn, act, sum(game.links.values()))
    gains = {seat: sum(more.get(it, 0) for it in turn.members(seat)) for seat in game.players}
    if any(gains.values()) and not game.contenders:
        turn.move(chain.share_out(game, {it: game.links[it] + gains[it] for it in game.players}))


def set_pace(turn: Turn, game: ChainGame, *, quick: bool) -> None:
    assert turn.sitting is not None
    plan = replace(turn.sitting.plan, short=quick)
    turn.sitting, turn.memory = replace(turn.sitting, plan=plan), replace(turn.memory, plan=plan)
    if quick != game.quick:
        turn.move(chain.set_quick(game, quick))
    if quick:
        _announce_pace(turn)
    else:
        turn.say("pace.usual")


def _announce_pace(turn: Turn) -> None:
    turn.learn("tip.quick")
    if not turn.teach("teach.quick"):
        turn.say("pace.quick")


def _ask_again(turn: Turn) -> None:
    if turn.question not in (Question.RESUME, Question.LINEUP) or not turn.live_game:
        turns.settle(turn)
