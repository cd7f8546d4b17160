"""The ring of seats, the links that each holds, and the pace."""

from collections.abc import Mapping

from chain_game.games import chain
from chain_game.games.chain import ChainGame
from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA, MOST_PLAYERS
from chain_game.host.chain_game.narration import narrate
from chain_game.host.game import Players
from chain_game.host.host import Host
from chain_game.host.players import teams
from chain_game.host.state.memory import Plan
from chain_game.host.table import house_rules
from chain_game.language.acts import Act
from chain_game.language.en.inflection import counted
from chain_game.language.en.names import is_numbered


def opening_links(host: Host, plan: Plan, seats: Mapping[str, Players]) -> dict[str, int]:
    """The house rule is for the printed game. A quick or a shared one has links of its own."""
    each = host.rules.links or chain.usual_links(len(seats))
    if plan.together:
        each = chain.SHARED_LINKS
    elif plan.short:
        each = min(each, chain.QUICK_LINKS)
    extra = {seat: sum(map(host.memory.extra_links, it)) for seat, it in seats.items()}
    extra = {} if plan.together else extra
    if each * len(seats) + sum(extra.values()) > chain.LINKS_IN_THE_BOX:
        host.say("box", box=chain.LINKS_IN_THE_BOX)
    return chain.opening_links(tuple(seats), each, extra)


def announce(host: Host, game: ChainGame) -> None:
    players, links = host.roster.members(*game.players), counted(game.links[game.turn], "link")
    is_nameless = all(is_numbered(host.roster.name_of(it)) for it in players)
    names = counted(len(players), "player") if is_nameless else host.roster.names(players)
    if host.roster.teams:
        host.script.learn("tip.together")
        line = "start.survival" if len(players) == 1 else "start.together"
        sharing = host.roster.names(host.roster.teams[0].members)
        host.say("start.us" if ALEXA in players else line, names=sharing, links=links)
    elif len(set(game.links.values())) > 1:
        host.say("start.uneven", links=host.roster.tally(chain.links_by_seat(game)))
    else:
        host.say("start", names=names, links=links)
    if len(game.players) == 1 and host.memory.records.together:
        host.say("start.record", record=host.memory.records.together)
    if game.quick:
        _announce_pace(host)


def join(host: Host, game: ChainGame, player: str) -> None:
    """A newcomer gets as many links as whoever has fewest; one who comes back, their own."""
    usual = min(game.links.values()) + host.memory.extra_links(player)
    links = game.away.get(player) or min(usual, chain.LINKS_IN_THE_BOX)
    if host.roster.teams and player != ALEXA:
        (team,) = host.roster.teams
        teams.set_members(host, team.seat, (*team.members, player))
        host.say("join.together", player)
    elif game.contenders or host.roster.teams:
        host.say("join.too late")
    elif len(game.players) >= MOST_PLAYERS:
        host.say("join.full")
    else:
        host.say("join", player, links=counted(links, "link"))
        host.move(chain.set_links(game, player, links))


def leave(host: Host, game: ChainGame, seat: str) -> None:
    game, events = chain.leave(game, seat)
    host.move(game)
    narrate(host, events)


def set_links(host: Host, game: ChainGame, act: Act) -> None:
    is_too_late = game.longest or game.broken_by  # a link has been lost
    house_rules.set_links(
        host, act, len(game.players), f"rule.links{'.next game' * bool(is_too_late)}"
    )
    if act.number and host.rules.links == act.number and not is_too_late:
        links = opening_links(host, Plan(), {it: (it,) for it in game.players})
        host.move(chain.share_out(game, links))
        if min(links.values()) < act.number:
            host.say("score.links", links=host.roster.tally(links))


def set_extra_links(host: Host, game: ChainGame, act: Act) -> None:
    def extra(seat: str) -> int:
        return sum(map(host.memory.extra_links, host.roster.members(seat)))

    own = {seat: links - extra(seat) for seat, links in game.links.items()}
    house_rules.set_extra_links(host, act)
    links = {seat: it + extra(seat) for seat, it in own.items()}
    if links != game.links and not game.contenders:
        host.move(chain.share_out(game, links))


def set_pace(host: Host, game: ChainGame, *, quick: bool) -> None:
    assert host.session.sitting is not None
    plan = replace(host.session.sitting.plan, short=quick)
    host.session.sitting, host.memory = (
        replace(host.session.sitting, plan=plan),
        replace(host.memory, plan=plan),
    )
    if quick != game.quick:
        host.move(chain.set_quick(game, quick))
    if quick:
        _announce_pace(host)
    else:
        host.say("pace.usual")


def _announce_pace(host: Host) -> None:
    host.script.learn("tip.quick")
    if not host.teach("teach.quick"):
        host.say("pace.quick")
