"""Turns the rules' events into what the table hears."""

from chain_game.games import events as happened
from chain_game.games.chain import ChainGame
from chain_game.games.events import Events
from chain_game.host.host import Host
from chain_game.host.records.endings import say_winners
from chain_game.language.en.inflection import counted


def narrate(host: Host, events: Events) -> None:
    game = host.playing(ChainGame)
    for event in events:
        match event:
            case happened.Linked(player, combination):
                host.say("linked", player, combination=combination)
            case happened.Refused(_, fault):
                host.say(f"refused.{fault}")
            case happened.ChainBroken(player, fault):
                host.say(f"broken.{fault}", player)
            case happened.LinkLost(player, 0):
                host.say("last link lost", player)
            case happened.LinkLost(player, 1):
                host.say("last link", player)
            case happened.LinkLost(player, left):
                host.say("link lost", player, links=counted(left, "link"))
            case happened.TiebreakBegan(contenders):
                host.say(
                    "tiebreak.quick" if game.quick else "tiebreak",
                    names=host.roster.names(contenders),
                )
            case happened.KnockedOut(player):
                host.say("knocked out", player)
            case happened.Tightened(None):
                host.say("tightened.link")
            case happened.Tightened(seconds) if host.setting.keeps_time:
                host.say("tightened.clock", seconds=seconds)
            case happened.WhistleNear():
                host.say("whistle.near")
            case happened.WhistleBlown(longest):
                host.say("whistle.longest" if longest else "whistle", pair=longest)
            case happened.GameWon(winners) if len(game.players) > 1:
                say_winners(host, winners)
