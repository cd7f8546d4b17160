"""House rules, changed by voice and remembered."""

from collections.abc import Callable, Iterator

from chain_game.games import chain
from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA, FEWEST_SEATS, Level
from chain_game.host.host import Host
from chain_game.host.players import people, whom
from chain_game.host.question import Outcome
from chain_game.host.state.memory import EVERYONE, HouseRules
from chain_game.language.acts import Act, Command, Style, Who
from chain_game.language.en.inflection import counted
from chain_game.language.en.themes import TITLES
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


def switch(host: Host, act: Act) -> Outcome:
    if act.command is Command.USUAL_DECK and not host.rules.easy:
        host.rules = replace(host.rules, theme="")
    host.rules = SWITCHES[act.command](host.rules)
    host.say(f"rule.{act.command}")
    return Outcome.DONE


def set_level(host: Host, act: Act) -> Outcome:
    host.rules = replace(host.rules, level=act.level or Level.NORMAL)
    host.say("rule.level", level=host.rules.level)
    return Outcome.DONE


def set_links(host: Host, act: Act, seats: int = FEWEST_SEATS, line: str = "rule.links") -> Outcome:
    if act.number and 1 <= act.number <= chain.most_links(seats):
        host.rules = replace(host.rules, links=act.number)
        host.say(line, links=counted(act.number, "link"))
    else:
        host.say("rule.links.too many", most=chain.most_links(seats), box=chain.LINKS_IN_THE_BOX)
    return Outcome.DONE


def set_extra_links(host: Host, act: Act) -> Outcome:
    """They add to any that a player was given before."""
    had = {it: host.memory.extra_links(it) for it in _players(host, act.who)}
    more = max(1, act.number or 1) if act.command is Command.EXTRA_LINKS else 0
    if more * len(had) + sum(had.values()) > chain.LINKS_IN_THE_BOX:
        host.say("box", box=chain.LINKS_IN_THE_BOX)
    elif had:
        for player, links in had.items():
            total = links + more if more else None
            extra = people.setting(host.memory, host.rules.extra_links, player, total)
            host.rules = replace(host.rules, extra_links=extra)
        line = "rule.extra links" if more else "rule.extra links.none"
        host.say(line, names=host.roster.names(had), links=counted(more, "extra link"))
    return Outcome.DONE


def set_clock(host: Host, act: Act) -> Outcome:
    """When everyone's relaxed clock ends, those who had one of their own keep it."""
    is_relaxed, line = act.command is Command.RELAXED_CLOCK, f"rule.{act.command}"
    was_for_all = host.memory.is_relaxed(EVERYONE)
    if act.who.is_everyone:
        own = [it for it, has in host.rules.relaxed.items() if has and it != EVERYONE]
        kept = [*own, EVERYONE] if is_relaxed else own if was_for_all else []
        host.rules = replace(host.rules, relaxed=dict.fromkeys(kept, True))
        if kept and not is_relaxed:
            host.say(f"{line}.all but", names=host.roster.names(kept))
        else:
            host.say(f"{line}.all")
    elif players := _players(host, act.who):
        for player in players:
            value = is_relaxed if is_relaxed or was_for_all else None
            relaxed = people.setting(host.memory, host.rules.relaxed, player, value)
            host.rules = replace(host.rules, relaxed=relaxed)
            if not is_relaxed:
                _set_help(host, player, helped=False)
        host.say(line, names=host.roster.names(players))
    return Outcome.DONE


def set_help(host: Host, act: Act) -> Outcome:
    """H1."""
    helped = act.command is Command.HELPING_HAND
    if act.who.is_everyone and not helped:
        host.rules = replace(host.rules, helped={})
        host.say("rule.no help.all")
    elif players := _players(host, act.who):
        for player in players:
            _set_help(host, player, helped)
        host.say("rule.help" if helped else "rule.no help", names=host.roster.names(players))
        if helped:
            host.teach("teach.helping hand")
    return Outcome.DONE


def make_easier(host: Host) -> None:
    """For the whole table: easy cards, and an easier Alexa if she is playing."""
    switch(host, Act(Command.EASY_DECK))
    if host.game and ALEXA in host.game.players:
        set_level(host, Act(Command.LEVEL, level=Level.EASY))
    else:
        host.teach("tip.helping hand.anyone")


def make_harder(host: Host) -> None:
    """One step: no easy deck, or a better Alexa. Past that, she says what else there is."""
    if host.rules.easy:
        switch(host, Act(Command.USUAL_DECK))
    elif host.game and ALEXA in host.game.players:
        level = Level.NORMAL if host.rules.level is Level.EASY else Level.HARD
        set_level(host, Act(Command.LEVEL, level=level))
    else:
        host.say(host.script.own("harder"))


def reset(host: Host) -> None:
    host.rules = HouseRules()
    host.say("rule.reset")


def read_out(host: Host) -> None:
    rules = list(in_force(host))
    host.script.speech += [part for rule in rules for part in rule] or host.line("rule.none")


def in_force(host: Host) -> Iterator[Speech]:
    memory, rules = host.memory, host.rules
    if rules == HouseRules():
        return
    known = [it.id for it in memory.people]
    if rules.links:
        yield host.line("rule.links", links=counted(rules.links, "link"))
    if extra := {it: memory.extra_links(it) for it in known if memory.extra_links(it)}:
        yield host.line("rule.extra links.all", links=host.roster.tally(extra))
    if all_relaxed := memory.is_relaxed(EVERYONE):
        yield host.line("rule.relaxed_clock.all")
    if exceptions := [it for it in known if memory.is_relaxed(it) != all_relaxed]:
        line = "rule.usual_clock" if all_relaxed else "rule.relaxed_clock"
        yield host.line(line, names=host.roster.names(exceptions))
    if helped := list(filter(memory.is_helped, known)):
        yield host.line("rule.help", names=host.roster.names(helped))
    for command, change in SWITCHES.items():
        if change(rules) == rules and change(HouseRules()) != HouseRules():
            yield host.line(f"rule.{command}")
    if rules.theme in TITLES:
        yield host.line("theme", theme=TITLES[rules.theme])
    if rules.level is not Level.NORMAL:
        yield host.line("rule.level", level=rules.level)


def _set_help(host: Host, player: str, helped: bool) -> None:
    those = people.setting(host.memory, host.rules.helped, player, helped or None)
    host.rules = replace(host.rules, helped=those)


def _players(host: Host, who: Who) -> tuple[str, ...]:
    if not (players := whom.anyone(host, who)):
        host.say("no such player")
    return players
