"""House rules, changed by voice and remembered."""

from collections.abc import Callable, Mapping

from chain_game.games import chain
from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA, FEWEST_SEATS, Level, people
from chain_game.host.memory import EVERYONE, MOST_NAMES, HouseRules, noted
from chain_game.host.turn import Turn
from chain_game.language.acts import Command, ExtraLinks, SetClock, Style, Who
from chain_game.language.en.inflection import counted
from chain_game.language.en.names import find_name, name_in

SWITCHES: dict[Command, Callable[[HouseRules], HouseRules]] = {
    Command.NO_REPEATS: lambda rules: replace(rules, no_repeats=True),
    Command.ALLOW_REPEATS: lambda rules: replace(rules, no_repeats=False),
    Command.FRESH_LINK: lambda rules: replace(rules, fresh_link=True),
    Command.SAME_LINK: lambda rules: replace(rules, fresh_link=False),
    Command.EASY_DECK: lambda rules: replace(rules, easy=True),
    Command.USUAL_DECK: lambda rules: replace(rules, easy=False),
    Command.BRIEF: lambda rules: replace(rules, style=Style.BRIEF),
    Command.CHATTY: lambda rules: replace(rules, style=Style.CHATTY),
    Command.USUAL_HOSTING: lambda rules: replace(rules, style=Style.USUAL),
}


def switch(turn: Turn, command: Command) -> None:
    turn.rules = SWITCHES[command](turn.rules)
    turn.say(f"rule.{command}")


def set_level(turn: Turn, level: Level) -> None:
    turn.rules = replace(turn.rules, level=level)
    turn.say("rule.level", level=level)


def set_links(
    turn: Turn, links: int | None, seats: int = FEWEST_SEATS, line: str = "rule.links"
) -> bool:
    if links is None:
        return False
    if 1 <= links <= chain.most_links(seats):
        turn.rules = replace(turn.rules, links=links)
        turn.say(line, links=counted(links, "link"))
    else:
        turn.say("rule.links.too many", most=chain.most_links(seats), box=chain.LINKS_IN_THE_BOX)
    return True


def give_extra_links(
    turn: Turn, act: ExtraLinks, held: Mapping[str, int] | None = None
) -> dict[str, int]:
    """What each player gains. It adds to what they were given, and none takes that away."""
    player, seats = _player(turn, act.who), tuple(held or turn.memory.players)
    if player is None or (player == EVERYONE and not seats):
        turn.say("no such player")
        return {}
    players = seats if player == EVERYONE else (player,)
    had = {name: turn.rules.extra_links.get(name, 0) for name in players}
    more = {name: act.links or -had[name] for name in players}
    if sum(more.values()) + sum((held or had).values()) > chain.LINKS_IN_THE_BOX:
        turn.say("rule.extra links.too many", box=chain.LINKS_IN_THE_BOX)
        return {}
    for name in players:
        extra = noted(turn.rules.extra_links, name, had[name] + more[name], MOST_NAMES)
        turn.rules = replace(turn.rules, extra_links=extra)
    line = "rule.extra links" if act.links else "rule.extra links.none"
    turn.say(line, names=turn.names(players), links=counted(act.links, "extra link"))
    return more


def set_clock(turn: Turn, act: SetClock) -> None:
    if player := _player(turn, act.who):
        _set_clock(turn, player, act.relaxed)
    else:
        turn.say("no such player")


def make_easier(turn: Turn, who: Who) -> None:
    """Easy cards, with more time for whoever is named and an easier Alexa if she is playing."""
    switch(turn, Command.EASY_DECK)
    if (player := _player(turn, who)) and player != EVERYONE:
        _set_clock(turn, player, relaxed=True)
    if turn.game and ALEXA in turn.game.players:
        set_level(turn, Level.EASY)


def reset(turn: Turn) -> None:
    turn.rules = HouseRules()
    turn.say("rule.reset")


def read_out(turn: Turn) -> None:
    rules, said = turn.rules, len(turn.speech)
    if rules.links:
        turn.say("rule.links", links=counted(rules.links, "link"))
    if extra := {name: links for name, links in rules.extra_links.items() if links}:
        turn.say("rule.extra links.all", links=turn.tally(extra))
    if all_relaxed := rules.is_relaxed(EVERYONE):
        turn.say("rule.relaxed_clock.all")
    if exceptions := [it for it in rules.relaxed if rules.is_relaxed(it) != all_relaxed]:
        line = "rule.usual_clock" if all_relaxed else "rule.relaxed_clock"
        turn.say(line, names=turn.names(exceptions))
    for command, change in SWITCHES.items():
        if change(rules) == rules and change(HouseRules()) != HouseRules():
            turn.say(f"rule.{command}")
    if rules.level is not Level.NORMAL:
        turn.say("rule.level", level=rules.level)
    if len(turn.speech) == said:
        turn.say("rule.none")


def _set_clock(turn: Turn, player: str, relaxed: bool) -> None:
    others = {} if player == EVERYONE else turn.rules.relaxed
    turn.rules = replace(turn.rules, relaxed=noted(others, player, relaxed, MOST_NAMES))
    line = "rule.relaxed_clock" if relaxed else "rule.usual_clock"
    turn.say(f"{line}.all" if player == EVERYONE else line, names=turn.names([player]))


def _player(turn: Turn, who: Who) -> str | None:
    """Who a rule is for. Before a game it may be somebody not yet seated."""
    game = turn.live_game
    seated = people(game.players if game else turn.memory.players)
    mentioned = (find_name(it, seated, near=False) for it in who.mentions)
    if player := next(filter(None, mentioned), None):
        return player
    if who.is_everyone:
        return EVERYONE
    if game is None:
        return name_in(who.name) or None
    if who.is_speaker:
        return game.turn if game.turn != ALEXA else None
    return find_name(who.name, game.players)
