"""A match's two or three seats, each for a player or a team."""

from chain_game.games import match as matches
from chain_game.games.match import Match
from chain_game.games.seats import ALEXA, people
from chain_game.host.chain_words import rounds
from chain_game.host.host import Host
from chain_game.host.players import teams


def new_match(host: Host, seats: tuple[str, ...], short: bool) -> Match:
    box = host.dealer.box
    return matches.new_match(
        seats,
        host.dealer.next_seed(),
        main_chains=len(box.main_chains(1)[1]),
        one_link_chains=len(box.one_link_chains(1)[1]),
        short=short,
    )


def announce(host: Host, match: Match) -> None:
    if host.roster.teams:
        teams.read_out(host)
    host.say(
        "start.match.short" if match.short else "start.match",
        names=host.roster.names(match.players),
    )


def join(host: Host, match: Match, player: str) -> None:
    """With the seats taken, or held by teams, a newcomer helps whoever is fewest and behind."""
    has_room = len(match.players) < matches.MOST_SEATS
    own_team = next((it.seat for it in host.roster.teams if player in it.away), None)
    if match.is_in_final:
        host.say("join.too late")
    elif has_room and not own_team and (player in (ALEXA, *match.away) or not host.roster.teams):
        host.say("join.match", player)
        host.move(matches.join(match, player, player))
    elif player == ALEXA:
        host.say("join.full")
    else:
        seat = own_team or min(
            people(match.players), key=lambda it: (len(host.roster.members(it)), match.scores[it])
        )
        host.say("join.back" if own_team else "join.team", player, team=host.roster.name_of(seat))
        if points := match.away.get(player):
            host.say("join.with points", points=points)
        host.move(matches.join(match, player, seat))
        teams.set_members(host, seat, (*host.roster.members(seat), player))


def leave(host: Host, match: Match, seat: str) -> None:
    rounds.play(host, matches.leave(match, seat))
