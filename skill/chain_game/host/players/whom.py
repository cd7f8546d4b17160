"""Whom a request is about, among those at the table and those who are not there yet."""

from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA
from chain_game.games.seats import people as without_alexa
from chain_game.host.players import people
from chain_game.host.table.confirming import ask_first
from chain_game.host.turn import Turn
from chain_game.language.acts import AboutPeople, Who
from chain_game.language.en.inflection import listed
from chain_game.language.en.names import find_name, nearest_name


def at_the_table(turn: Turn) -> tuple[str, ...]:
    """Those in the game, or else the usual players."""
    game = turn.live_game or (turn.game if turn.game and turn.game.is_for_one else None)
    return turn.members(*game.players) if game else turn.memory.players


def seated_as(turn: Turn, name: str) -> tuple[str, ...]:
    """The person at the table who has that name, or the members of the team that has."""
    seated = at_the_table(turn)
    if player := people.find(turn.memory, name, seated):
        return (next(it for it in seated if turn.memory.person(it).id == player),)
    teams = {turn.name_of(team.seat): team.members for team in turn.teams}
    return teams.get(find_name(name, list(teams)) or "", ())


def speaker(turn: Turn) -> tuple[str, ...]:
    if turn.live_game:
        return without_alexa(turn.answering)
    alone = without_alexa(at_the_table(turn))
    return alone if len(alone) == 1 else ()


def is_talk(turn: Turn, who: Who) -> bool:
    """Whether a name is a plain word that nobody here is called: "dinner needs more time"."""
    return any(not seated_as(turn, it) and not people.find(turn.memory, it) for it in who.doubtful)


def anyone(turn: Turn, who: Who) -> tuple[str, ...]:
    """For a house rule, which can wait until they come."""
    if who.is_everyone:
        return without_alexa(at_the_table(turn))
    named = (seated_as(turn, name) or people.meet(turn, [name]) for name in who.names)
    players = (*(speaker(turn) if who.is_speaker else ()), *(it for ids in named for it in ids))
    return without_alexa(dict.fromkeys(players))


def seated(turn: Turn, act: AboutPeople) -> tuple[str, ...] | None:
    """For a change of seats. None when she has had to ask, or to say that they are not here."""
    who = act.who
    strangers = [name for name in who.names if not seated_as(turn, name)]
    if not strangers:
        named = (it for name in who.names for it in seated_as(turn, name))
        return tuple(dict.fromkeys((*(speaker(turn) if who.is_speaker else ()), *named)))
    names = [turn.name_of(it) for it in without_alexa(at_the_table(turn))]
    if strangers == [ALEXA]:
        turn.say("not playing", ALEXA)
    else:
        turn.say("not playing.named", names=listed(strangers))
    meant = (nearest_name(it, names) if it in strangers else it for it in who.names)
    if others := tuple(dict.fromkeys(filter(None, meant))):
        ask_first(turn, replace(act, who=Who(others)))
    return None
