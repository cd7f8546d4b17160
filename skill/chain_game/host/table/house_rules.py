"""House rules, changed by voice and remembered."""

from collections.abc import Callable, Iterator

from chain_game.games import chain
from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA, FEWEST_SEATS, Level
from chain_game.host.memory import EVERYONE, HouseRules
from chain_game.host.players import people, whom
from chain_game.host.state import TIMED
from chain_game.host.table.confirming import ask_first
from chain_game.host.turn import Turn
from chain_game.language.acts import Command, ExtraLinks, SetClock, SetHelp, SetLevel, Style, Who
from chain_game.language.en.inflection import counted
from chain_game.language.speech import Speech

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


def set_level(turn: Turn, act: SetLevel) -> bool:
    is_playing = turn.game is None or ALEXA in turn.game.players
    is_just_offered = is_playing and turn.live_game is not None and not turn.live_game.has_begun
    if act.is_bare and turn.asking in TIMED and is_just_offered:
        ask_first(turn, SetLevel(act.level), about=act.level)
        return True
    if act.is_bare and (turn.asking in TIMED or not is_playing):
        return False
    turn.rules = replace(turn.rules, level=act.level)
    turn.say("rule.level", level=act.level)
    return True


def set_links(turn: Turn, links: int, seats: int = FEWEST_SEATS, line: str = "rule.links") -> bool:
    """Tells whether the box allows it."""
    if is_allowed := 1 <= links <= chain.most_links(seats):
        turn.rules = replace(turn.rules, links=links)
        turn.say(line, links=counted(links, "link"))
    else:
        turn.say("rule.links.too many", most=chain.most_links(seats), box=chain.LINKS_IN_THE_BOX)
    return is_allowed


def give_extra_links(turn: Turn, act: ExtraLinks, in_play: int | None = None) -> dict[str, int]:
    """What each player gains. It adds to what they were given, and none takes that away."""
    had = {it: turn.memory.extra_links(it) for it in _players(turn, act.who)}
    more = {player: act.links or -links for player, links in had.items()}
    if sum(more.values()) + (in_play or sum(had.values())) > chain.LINKS_IN_THE_BOX:
        turn.say("rule.extra links.too many", box=chain.LINKS_IN_THE_BOX)
        return {}
    for player in had:
        links = had[player] + more[player] or None
        extra = people.setting(turn.memory, turn.rules.extra_links, player, links)
        turn.rules = replace(turn.rules, extra_links=extra)
    if had:
        line = "rule.extra links" if act.links else "rule.extra links.none"
        turn.say(line, names=turn.names(had), links=counted(act.links, "extra link"))
    return more


def set_clock(turn: Turn, act: SetClock) -> None:
    line = "rule.relaxed_clock" if act.relaxed else "rule.usual_clock"
    if act.who.is_everyone:
        turn.rules = replace(turn.rules, relaxed={EVERYONE: True} if act.relaxed else {})
        turn.say(f"{line}.all")
    elif players := _players(turn, act.who):
        is_usual = act.relaxed == turn.rules.relaxed.get(EVERYONE, False)
        for player in players:
            own = None if is_usual else act.relaxed
            relaxed = people.setting(turn.memory, turn.rules.relaxed, player, own)
            turn.rules = replace(turn.rules, relaxed=relaxed)
            if not act.relaxed:
                _set_help(turn, player, helped=False)
        turn.say(line, names=turn.names(players))


def set_help(turn: Turn, act: SetHelp) -> None:
    """H1."""
    turn.learn("tip.helping hand")
    if act.who.is_everyone:
        turn.rules = replace(turn.rules, helped={})
        turn.say("rule.no help.all")
    elif players := _players(turn, act.who):
        for player in players:
            _set_help(turn, player, act.helped)
        turn.say("rule.help" if act.helped else "rule.no help", names=turn.names(players))
        if act.helped:
            turn.teach("teach.helping hand")


def make_easier(turn: Turn) -> None:
    """For the whole table: easy cards, and an easier Alexa if she is playing."""
    switch(turn, Command.EASY_DECK)
    if turn.game and ALEXA in turn.game.players:
        set_level(turn, SetLevel(Level.EASY))
    else:
        turn.teach("tip.helping hand.anyone")


def reset(turn: Turn) -> None:
    turn.rules = HouseRules()
    turn.say("rule.reset")


def read_out(turn: Turn) -> None:
    rules = list(in_force(turn))
    turn.speech += [part for rule in rules for part in rule] or turn.line("rule.none")


def in_force(turn: Turn) -> Iterator[Speech]:
    memory, rules = turn.memory, turn.rules
    if rules == HouseRules():
        return
    known = [it.id for it in memory.people]
    if rules.links:
        yield turn.line("rule.links", links=counted(rules.links, "link"))
    if extra := {it: memory.extra_links(it) for it in known if memory.extra_links(it)}:
        yield turn.line("rule.extra links.all", links=turn.tally(extra))
    if all_relaxed := memory.is_relaxed(EVERYONE):
        yield turn.line("rule.relaxed_clock.all")
    if exceptions := [it for it in known if memory.is_relaxed(it) != all_relaxed]:
        line = "rule.usual_clock" if all_relaxed else "rule.relaxed_clock"
        yield turn.line(line, names=turn.names(exceptions))
    if helped := list(filter(memory.is_helped, known)):
        yield turn.line("rule.help", names=turn.names(helped))
    for command, change in SWITCHES.items():
        if change(rules) == rules and change(HouseRules()) != HouseRules():
            yield turn.line(f"rule.{command}")
    if rules.level is not Level.NORMAL:
        yield turn.line("rule.level", level=rules.level)


def _set_help(turn: Turn, player: str, helped: bool) -> None:
    those = people.setting(turn.memory, turn.rules.helped, player, helped or None)
    turn.rules = replace(turn.rules, helped=those)


def _players(turn: Turn, who: Who) -> tuple[str, ...]:
    if not (players := whom.anyone(turn, who)):
        turn.say("no such player")
    return players
