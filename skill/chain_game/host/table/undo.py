"""A4: noting what each act changes, and taking back the last change and no other."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import TypeVar

from chain_game.games.frozen import replace
from chain_game.host.game import ask_again, host_of
from chain_game.host.host import Host
from chain_game.host.records.endings import reopen_game
from chain_game.host.saving.merging import merged_fields
from chain_game.host.state.session import Session, Undo
from chain_game.language.acts import Act, Command
from chain_game.language.en.replies.requests import taking_back

_Kept = TypeVar("_Kept")


@contextmanager
def noting(host: Host, act: Act | None = None) -> Iterator[None]:
    before, host.last_move = copy(host.session), None
    yield
    session, move = host.session, host.last_move
    was, now = (it.sitting and it.sitting.game.seed for it in (before, session))
    if was != now:  # a game that is resumed brings its own
        session.undo = None if session.undo is before.undo else session.undo
    elif move and move.is_barred:
        session.undo = move
    elif host.script.forgotten or (act and act.command is Command.UNDO):
        return
    elif (change := _change(before, session, has_moved=move is not None)) != Undo():
        session.undo = replace(change, what=(move and move.what) or _described(host, act))


def undo(host: Host) -> None:
    session, memory, last = host.session, host.memory, host.session.undo
    if last is None or last.is_barred:
        host.say(host.script.own("undo.too late") if last else "undo.nothing")
        return
    if not _still_applies(host, last):
        host.say("undo.nothing")
        return
    restored, rules = {it.id: it for it in last.people}, memory.rules
    host.memory = replace(
        memory,
        plan=last.plan or memory.plan,
        rules=merged_fields(rules, last.new_rules or rules, last.rules or rules),
        people=(*(it for it in memory.people if it.id not in restored), *restored.values()),
        players=memory.players if last.players is None else last.players,
        sides=memory.sides if last.sides is None else last.sides,
        rulings=(*_but(memory.rulings, last.made), *last.unmade),
        own_words=(*_but(memory.own_words, (*last.added, *last.removed)), *last.removed),
    )
    session.undo = None
    host.say("undo", what=last.what)
    if last.game and (sitting := session.sitting):
        reopen_game(host)
        game = host_of(last.game.kind).afresh(last.game)
        session.sitting = replace(
            sitting, game=game, teams=last.teams, plan=last.plan or sitting.plan
        )
        ask_again(host)


def _still_applies(host: Host, last: Undo) -> bool:
    """Since a change of name, another game or device may have merged them, or used the old one."""
    ids, names = {id_ for it in last.people for id_ in it.ids}, {it.name for it in last.people}
    concerned = (it for it in host.memory.people if it.name in names or not ids.isdisjoint(it.ids))
    return all(ids.issuperset(it.ids) for it in concerned)


def _change(before: Session, after: Session, *, has_moved: bool) -> Undo:
    was, now, sitting = before.memory, after.memory, before.sitting
    change = Undo()
    if sitting and after.sitting and (has_moved or sitting.teams != after.sitting.teams):
        plan = None if sitting.plan == after.sitting.plan else sitting.plan
        change = Undo(game=sitting.game, teams=sitting.teams, plan=plan)
    if was is now:
        return change
    return replace(
        change,
        rules=None if was.rules == now.rules else was.rules,
        new_rules=None if was.rules == now.rules else now.rules,
        people=tuple(it for it in was.people if it not in now.people),
        players=None if was.players == now.players else was.players,
        sides=None if was.sides == now.sides else was.sides,
        made=_but(now.rulings, was.rulings),
        unmade=_but(was.rulings, now.rulings),
        added=_but(now.own_words, was.own_words),
        removed=_but(was.own_words, now.own_words),
    )


def _but(these: tuple[_Kept, ...], those: tuple[_Kept, ...]) -> tuple[_Kept, ...]:
    others = set(those)
    return tuple(it for it in these if it not in others)


def _described(host: Host, act: Act | None) -> str:
    if act is None:
        return ""
    touched = tuple(host.memory.person(it).name for it in act.who.ids)
    return taking_back(replace(act, who=replace(act.who, names=act.who.names or touched)))
