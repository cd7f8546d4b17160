"""Giving a name, or putting a misheard one right."""

from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA
from chain_game.games.seats import people as without_alexa
from chain_game.host.game import Reseat
from chain_game.host.players import people, teams, whom
from chain_game.host.records import results
from chain_game.host.state import Question
from chain_game.host.table import lobby
from chain_game.host.table.confirming import ask_first
from chain_game.host.turn import Turn
from chain_game.language.acts import Lineup, NamePlayers, Rename, ThisIs, Who
from chain_game.language.en.names import is_numbered, spelling, told_apart


def change_players(turn: Turn) -> None:
    """Before anything is at stake the names are simply asked again."""
    game = turn.live_game
    if game and game.has_begun:
        turn.say("names.how to fix", without_alexa(whom.at_the_table(turn))[0])
    else:
        lobby.ask_who(turn, turn.plan or lobby.same_again(turn), Question.PLAYERS)


def this_is(turn: Turn, act: ThisIs) -> bool:
    """S4: "this is Ben" hands solo to another player. Elsewhere it names whoever's turn it is."""
    game, (name,) = turn.game, act.who.names
    if name == ALEXA:
        return False
    if turn.plan:
        return lobby.name_players(turn, NamePlayers(Lineup((name,))))
    is_at_a_table = game is not None and not game.is_for_one
    if is_at_a_table and (act.is_a_turn or (whom.is_talk(turn, act.who) and not act.is_own_name)):
        return False
    if whom.is_talk(turn, act.who) and not act.is_own_name:
        ask_first(turn, replace(act, who=Who((name,))))
    elif game is None and not act.is_a_turn:
        _greet(turn, name, act.is_own_name)
    elif is_at_a_table:
        return _name_at_a_table(turn, name, act.is_own_name)
    elif game and _is_the_same_player(turn, act, name):
        _rename(turn, game.turn, name)
    else:
        plan = lobby.same_again(turn) if game else lobby.plan_for_one(turn)
        lobby.start_alone(turn, plan, results.solo_player(turn, name))
    return True


def rename(turn: Turn, act: Rename) -> bool:
    if whom.is_talk(turn, act.who) or act.who.is_everyone:
        return False
    known = [people.find(turn.memory, it) for it in act.who.names if not whom.seated_as(turn, it)]
    players = tuple(filter(None, known)) or whom.seated(turn, act)
    if players is None:
        return True
    if len(players) != 1 or players == (ALEXA,):
        turn.say("no such player")
    elif act.who.is_speaker and not is_numbered(old := turn.name_of(players[0])):
        ask_first(turn, Rename(Who((old,)), act.new))  # "he" may be anybody in the room
    else:
        _rename(turn, players[0], act.new)
    return True


def ask_a_lone_players_name(turn: Turn) -> None:
    """H6: once, and when a game is over, so that it never holds one up."""
    alone = without_alexa(turn.members(*turn.game.players)) if turn.game else ()
    if len(alone) == 1 and is_numbered(turn.name_of(alone[0])) and "name" not in turn.memory.taught:
        turn.learn("name")
        turn.wants_name = True


def _greet(turn: Turn, name: str, is_own_name: bool) -> None:
    last = turn.memory.solo_player
    if is_own_name and last and is_numbered(turn.name_of(last)):
        _rename(turn, last, name)
    else:
        turn.memory = replace(turn.memory, solo_player=results.solo_player(turn, name))
        turn.say("hello", turn.memory.solo_player)


def _name_at_a_table(turn: Turn, name: str, is_own_name: bool) -> bool:
    players = whom.seated_as(turn, name) or whom.speaker(turn)
    may_be_named = len(players) == 1 and is_numbered(turn.name_of(players[0]))
    if may_be_named or (is_own_name and whom.seated_as(turn, name)):
        _rename(turn, players[0], name)
    elif is_own_name:
        turn.say("names.how to fix", (players or whom.at_the_table(turn))[0])
    return may_be_named or is_own_name


def _is_the_same_player(turn: Turn, act: ThisIs, name: str) -> bool:
    """Whether a nameless solo player is giving their name, and not their place."""
    assert turn.game is not None
    if act.is_a_turn or not is_numbered(turn.name_of(turn.game.turn)):
        return False
    known = people.find(turn.memory, name)
    if known and turn.memory.solo_of(known):
        return False
    return act.is_own_name or turn.has_asked_name or (not turn.game.is_over and not known)


def _rename(turn: Turn, player: str, name: str) -> None:
    if name == ALEXA:
        turn.say("names.mine")
        return
    memory, seated = turn.memory, whom.at_the_table(turn)
    me = memory.person(player)
    others = [turn.name_of(it) for it in seated if memory.person(it) != me]
    asked, name = name, told_apart((*others, name))[-1]
    namesakes = (it for it in memory.people if it != me and spelling(it.name) == spelling(name))
    with turn.one_move():
        if (namesake := next(namesakes, None)) is None:
            people.rename(turn, player, name)
        elif (
            _has_a_past(turn, player) and player in seated and _hand_over(turn, player, namesake.id)
        ):
            player = namesake.id
        else:
            people.merge(turn, player, namesake.id)
    turn.say("renamed" if name == asked else "renamed.namesake", player)


def _has_a_past(turn: Turn, player: str) -> bool:
    """Two people who each have one are not made one by a slip of the tongue."""
    memory, person = turn.memory, turn.memory.person(player)
    is_known = not {*memory.records.wins, *memory.soloists}.isdisjoint(person.ids)
    return is_known and not is_numbered(person.name)


def _hand_over(turn: Turn, old: str, new: str) -> bool:
    game, seat = turn.live_game, teams.seat_of(turn, old)
    if game is None or game.is_for_one:
        return False
    if seat == old and turn.members(seat) == (old,):
        turn.tell(Reseat(old, new))
    else:
        teams.set_members(turn, seat, tuple(new if it == old else it for it in turn.members(seat)))
    usual = tuple(new if it == old else it for it in turn.memory.players)
    turn.memory = replace(turn.memory, players=usual)
    teams.remember_sides(turn)
    return True
