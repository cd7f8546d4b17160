"""Turns the rules' events into what the table hears."""

from chain_game.games import events as happened
from chain_game.games.chain import ChainGame
from chain_game.games.events import Events
from chain_game.host.records.endings import say_winners
from chain_game.host.turn import Turn
from chain_game.language.en.inflection import counted


def narrate(turn: Turn, events: Events) -> None:
    has_rivals = len(turn.playing(ChainGame).players) > 1
    for event in events:
        match event:
            case happened.Linked(player, combination):
                turn.say("linked", player, combination=combination)
            case happened.Refused(_, fault):
                turn.say(f"refused.{fault}")
            case happened.ChainBroken(player, fault):
                turn.say(f"broken.{fault}", player)
            case happened.LinkLost(player, 0):
                turn.say("last link lost", player)
            case happened.LinkLost(player, 1):
                turn.say("last link", player)
            case happened.LinkLost(player, left):
                turn.say("link lost", player, links=counted(left, "link"))
            case happened.TiebreakBegan(contenders):
                turn.say("tiebreak", names=turn.names(contenders))
            case happened.KnockedOut(player):
                turn.say("knocked out", player)
            case happened.Tightened(None):
                turn.say("tightened.link")
            case happened.Tightened(seconds) if turn.setting.keeps_time:
                turn.say("tightened.clock", seconds=seconds)
            case happened.WhistleNear():
                turn.say("whistle.near")
            case happened.WhistleBlown():
                turn.say("whistle")
            case happened.GameWon(winners) if has_rivals:
                say_winners(turn, winners)
