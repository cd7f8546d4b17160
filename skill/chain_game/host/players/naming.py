"""Giving a name, or putting a misheard one right, in the middle of a game."""

from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA, people, renaming
from chain_game.host.game import Reseat
from chain_game.host.records.results import solo_player
from chain_game.host.state import Question
from chain_game.host.table import lobby
from chain_game.host.turn import Turn
from chain_game.language.acts import Rename, ThisIs
from chain_game.language.en.names import find_name, is_numbered, told_apart


def change_players(turn: Turn) -> None:
    """Before anything is at stake the names are simply asked again."""
    game = turn.live_game
    if game and game.has_begun:
        turn.say("names.how to fix", game.players[0])
    else:
        turn.plan, turn.sitting = turn.plan or lobby.same_again(turn), None
        turn.ask(Question.PLAYERS)


def this_is(turn: Turn, act: ThisIs) -> bool:
    """S4: "this is Ben" hands solo to another player. Elsewhere it names whoever's turn it is."""
    game, name = turn.game, act.name
    if not name or name == ALEXA or turn.plan:
        return False
    if game is None:
        turn.memory = replace(turn.memory, solo_player=solo_player(turn, name))
        turn.say("hello", turn.memory.solo_player)
    elif game.is_for_one:
        lobby.start_alone(turn, lobby.same_again(turn), solo_player(turn, name))
    elif act.may_be_remark:
        return False
    elif old := find_name(name, game.players) or (is_numbered(game.turn) and game.turn):
        return rename(turn, Rename(old, name))
    else:
        turn.say("names.how to fix", game.turn)
    return True


def rename(turn: Turn, act: Rename) -> bool:
    game = turn.game
    old = game and find_name(act.old, people(game.players))
    if not (game and old and act.new):
        return False
    if act.new == ALEXA:
        turn.say("names.mine")
        return True
    taken = {*game.players, *(turn.memory.solos if game.is_for_one else ())} - {old}
    new = told_apart((*sorted(taken), act.new))[-1]
    now = renaming(old, new)
    turn.rules = replace(
        turn.rules,
        extra_links={now(name): links for name, links in turn.rules.extra_links.items()},
        relaxed={now(name): relaxed for name, relaxed in turn.rules.relaxed.items()},
    )
    turn.memory = replace(turn.memory, players=told_apart(map(now, turn.memory.players)))
    turn.tell(Reseat(old, new))
    turn.say("renamed", new)
    return True
