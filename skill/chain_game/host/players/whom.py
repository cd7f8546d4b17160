"""Whom a request is about, among those at the table and those who are not there yet."""

from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA
from chain_game.games.seats import people as without_alexa
from chain_game.host.confirming import ask_first
from chain_game.host.host import Host
from chain_game.host.players import people
from chain_game.language.acts import Act, Who
from chain_game.language.en.inflection import listed
from chain_game.language.en.names import find_name, nearest_name


def seated_as(host: Host, name: str) -> tuple[str, ...]:
    """The person at the table who has that name, or the members of the team that has."""
    roster = host.roster
    if player := people.find(host, name, roster.present):
        return (next(it for it in roster.present if host.memory.person(it).id == player),)
    teams = {roster.name_of(team.seat): team.members for team in roster.teams}
    return teams.get(find_name(name, list(teams)) or "", ())


def speaker(host: Host) -> tuple[str, ...]:
    if host.live_game:
        return without_alexa(host.roster.answering)
    alone = without_alexa(host.roster.present)
    return alone if len(alone) == 1 else ()


def anyone(host: Host, who: Who) -> tuple[str, ...]:
    """For a house rule, which can wait until they come."""
    if who.is_everyone:
        return without_alexa(host.roster.present)
    named = (it for name in who.names for it in seated_as(host, name) or people.meet(host, [name]))
    players = (*(speaker(host) if who.is_speaker else ()), *people.known(host, who.ids), *named)
    return without_alexa(dict.fromkeys(players))


def seated(host: Host, act: Act) -> tuple[str, ...] | None:
    """For a change of seats. None when she has had to ask, or to say that they are not here."""
    who, present = act.who, host.roster.present
    strangers = [name for name in who.names if not seated_as(host, name)]
    if not strangers:
        named = (it for name in who.names for it in seated_as(host, name))
        touched = (it for id_ in who.ids for it in present if id_ in host.memory.person(it).ids)
        return tuple(dict.fromkeys((*(speaker(host) if who.is_speaker else ()), *named, *touched)))
    names = [host.roster.name_of(it) for it in without_alexa(present)]
    if strangers == [ALEXA]:
        host.say("not playing", ALEXA)
    else:
        host.say("not playing.named", names=listed(strangers))
    meant = (nearest_name(it, names) if it in strangers else it for it in who.names)
    if others := tuple(dict.fromkeys(filter(None, meant))):
        ask_first(host, replace(act, who=Who(others)))
    return None
