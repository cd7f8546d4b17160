"""Giving a name, or putting a misheard one right."""

from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA
from chain_game.games.seats import people as without_alexa
from chain_game.host.confirming import ask_first
from chain_game.host.host import Host
from chain_game.host.lobby import lineup, starting
from chain_game.host.lobby.choosing import ASKED_FOR_A_NAME
from chain_game.host.players import people, seating, whom
from chain_game.host.question import BeforeDeleting, Outcome, Prompt
from chain_game.host.records import results
from chain_game.host.state.memory import Person
from chain_game.host.state.session import KINDS, Asked
from chain_game.language.acts import Act, Command, Who
from chain_game.language.en.names import fault_in_name, is_numbered, spelling, told_apart


class OnePerson(BeforeDeleting):
    def prompt(self, host: Host) -> Prompt:
        player, other = _pair_in(host.session.asking)
        return Prompt(host.line("ask.one_person", other, old=host.roster.name_of(player)))

    def yes(self, host: Host, asked: Asked) -> None:
        player, other = _pair_in(asked)
        people.merge(host, player, other)
        host.say("renamed", player)

    def no(self, host: Host, asked: Asked) -> None:
        _give_seat(host, *_pair_in(asked))


ONE_PERSON = OnePerson("one_person")


def _pair_in(asked: Asked) -> tuple[str, ...]:
    assert asked.act is not None
    return asked.act.who.ids


def refusal_of(touch: Act) -> str | None:
    """The line that says what is wrong with an act from a screen. No parser has checked it."""
    typed = (
        *touch.who.names,
        *touch.other.names,
        *[touch.words] * (touch.command is Command.RENAME),
    )
    if (
        touch.game not in (None, *KINDS)
        or without_alexa(touch.lineup.players)
        or touch.lineup.helped
    ):
        return "not understood"
    return next(filter(None, map(fault_in_name, typed)), None)


def change_players(host: Host) -> None:
    """Before anything is at stake the names are simply asked again."""
    if host.live_game and host.live_game.has_begun:
        host.say("names.how to fix", without_alexa(host.roster.present)[0])
    else:
        lineup.ask_who(host, host.session.plan or starting.usual_plan(host), lineup.PLAYERS)


def this_is(host: Host, act: Act) -> Outcome:
    """S4: "this is Ben" hands solo to another player. Elsewhere it names whoever's turn it is."""
    game, name, is_own_name = host.game, "".join(act.who.names), act.command is Command.MY_NAME_IS
    if not name or (game and not game.is_for_one and act.command is Command.TURN_OF):
        return Outcome.IGNORED
    if game is None and act.command is not Command.TURN_OF:
        _greet(host, name, is_own_name)
    elif game and not game.is_for_one:
        return _name_at_a_table(host, name, is_own_name)
    elif game and _is_the_same_player(host, act.command, name):
        _rename(host, game.turn, name)
    else:
        lineup.start_alone(host, results.solo_player(host, act.who))
    return Outcome.DONE


def rename(host: Host, act: Act) -> Outcome:
    absent = [people.find(host, it) for it in act.who.names if not whom.seated_as(host, it)]
    players = (*people.known(host, act.who.ids), *filter(None, absent)) or whom.seated(host, act)
    if players is None:
        pass
    elif len(players) != 1 or players == (ALEXA,):
        host.say("no such player")
    elif act.who.is_speaker and not is_numbered(old := host.roster.name_of(players[0])):
        ask_first(host, replace(act, who=Who((old,))))  # "he" may be anybody in the room
    else:
        _rename(host, players[0], act.words)
    return Outcome.DONE


def _greet(host: Host, name: str, is_own_name: bool) -> None:
    last = host.memory.solo_player
    if is_own_name and last and is_numbered(host.roster.name_of(last)):
        _rename(host, last, name)
    else:
        player = results.solo_player(host, Who((name,)))
        host.memory = replace(host.memory, solo_player=player)
        host.say("hello", player)


def _name_at_a_table(host: Host, name: str, is_own_name: bool) -> Outcome:
    players = whom.seated_as(host, name) or whom.speaker(host)
    may_be_named = len(players) == 1 and is_numbered(host.roster.name_of(players[0]))
    if may_be_named or (is_own_name and whom.seated_as(host, name)):
        _rename(host, players[0], name)
    elif is_own_name and (players := players or host.roster.present):
        host.say("names.how to fix", players[0])
    else:
        return Outcome.IGNORED
    return Outcome.DONE


def _is_the_same_player(host: Host, command: Command, name: str) -> bool:
    """Whether a nameless solo player is giving their name, and not their place."""
    assert host.game is not None
    if command is Command.TURN_OF or not is_numbered(host.roster.name_of(host.game.turn)):
        return False
    known = people.find(host, name)
    if known and host.memory.solo_of(known):
        return False
    is_asked = command is Command.MY_NAME_IS or host.session.asked.about == ASKED_FOR_A_NAME
    return is_asked or (not host.game.is_over and not known)


def _rename(host: Host, player: str, name: str) -> None:
    """A name that is already somebody's gives them the seat. It never merges two people unasked."""
    if name == ALEXA:
        host.say("names.mine")
        return
    memory, seated = host.memory, host.roster.present
    me = memory.person(player)
    others = [memory.person(it).name for it in seated if memory.person(it) != me]
    asked, name = name, told_apart((*others, name))[-1]
    namesakes = (it for it in memory.people if it != me and spelling(it.name) == spelling(name))
    if (namesake := next(namesakes, None)) is None:
        people.rename(host, player, name)
        host.say("renamed" if name == asked else "renamed.namesake", player)
    elif _may_be_misnamed(host, me):
        ONE_PERSON.ask(host, act=Act(Command.RENAME, Who(ids=(player, namesake.id))))
    else:
        _give_seat(host, player, namesake.id)


def _may_be_misnamed(host: Host, person: Person) -> bool:
    """Whether they have something that the table may have meant for somebody else."""
    memory = host.memory
    has_won = not memory.records.wins.keys().isdisjoint(person.ids)
    has_a_past = has_won or bool(results.results_of(host, person.id))
    if is_numbered(person.name) and has_a_past:
        return True
    has_a_seat = any(memory.person(it) == person for it in host.roster.present)
    has_rules = memory.is_helped(person.id) or memory.extra_links(person.id)
    return not has_a_seat or (not has_a_past and bool(has_rules or memory.solo_of(person.id)))


def _give_seat(host: Host, player: str, other: str) -> None:
    seated = {host.memory.person(it).id: it for it in host.roster.present}
    if (seat := seated.get(host.memory.person(player).id)) is None:
        host.say("carry on")
    elif host.game and host.game.is_for_one:
        lineup.start_alone(host, other)
    else:
        host.say("replace", other, old=host.roster.name_of(player))
        seating.hand_over(host, seat, other)
