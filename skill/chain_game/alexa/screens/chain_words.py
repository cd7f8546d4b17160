"""Chain Words: the column of words and gaps, the wagers and the final reveal."""

from collections.abc import Mapping, Sequence

from chain_game.alexa.screens.endings import PLAY_AGAIN, awards, celebration, victory
from chain_game.alexa.screens.lettering import nicknames, shortened
from chain_game.alexa.screens.parts import Colour, Item, Line, Link, Panel, Row, Screen
from chain_game.alexa.screens.players import (
    called,
    described,
    no_hurry,
    seat_in_turn,
    tally,
    team_in_turn,
)
from chain_game.games.board import Side
from chain_game.games.match import Stage
from chain_game.host.view import Revealed, Table

_TITLES = {
    None: "Solo",
    Stage.MAIN: "Round {}",
    Stage.BONUS: "Bonus chain",
    Stage.WAGERS: "Wagers",
    Stage.FINAL: "Final chain",
    Stage.OVER: "Final scores",
}
_COLUMN_WIDTH = 88
_MOST_WITH_COMMAS = 5
_IN_A_ROW = "{} in a row".replace(" ", "\N{NO-BREAK SPACE}")
_CLUE_HEIGHT = 38
_LONGEST_WITH_A_CLUE = 7
_COVER_YOUR_EARS = Line("Others, cover your ears", 7, Colour.MIST)


def screen(table: Table) -> Screen | None:
    chain, scores = table.chain, table.scores
    if not scores:
        return None
    panel = Panel(_title(table), _entries(table, scores))
    everyone = tally(scores)
    if table.reveal and chain:
        return _reveal(table, chain, panel, everyone)
    if table.stage is Stage.OVER:
        disc = [*celebration(table, is_round=True), everyone]
        return Screen(celebration(table, is_round=False), panel, disc)
    if not chain:
        return None
    column = _column(table, chain)
    in_play = _in_play(column, chain)
    clues = sum(bool(_meaning(table, place)) for place in table.playable)
    if clues and len(column) > _LONGEST_WITH_A_CLUE:
        column = in_play
    if table.stage is None or table.turn is None:
        par = f", par {table.par}" if table.par is not None else ""
        score = Line(f"{max(scores.values())}{par}", 12, Colour.GOLD)
        if clues:
            return Screen(column, panel, [*in_play, score])
        return Screen(column, panel, [*_label(table), *in_play, score, *no_hurry(table)])
    player = Line(called(table.turn), 15, Colour.GOLD)
    rows: list[Row]
    if table.stage is Stage.WAGERS:
        clue = Link((table.clue or "").upper(), 22)
        rows = [Line("Final clue", 8, Colour.MIST), clue, player, Line("Whisper your wager", 10)]
        return Screen([*rows, _COVER_YOUR_EARS], panel, [*rows, everyone])
    if table.stage is Stage.FINAL:
        rows = [*column, player]
        return Screen([*rows, Line("Whisper your guess", 10), _COVER_YOUR_EARS], panel, rows)
    seat = seat_in_turn(table) or table.turn
    names = list(dict.fromkeys([table.turn, *scores]))
    streak = _streak(table, seat, " \N{MULTIPLICATION SIGN}{}")
    turn = Line(nicknames(names, 7)[0] + streak, 11, Colour.GOLD)
    if clues:  # they need all the room that a round display has
        return Screen(column, panel, [turn, *in_play])
    advice = no_hurry(table) or team_in_turn(table)
    return Screen(column, panel, [*_label(table), turn, *in_play, *advice, everyone])


def _title(table: Table) -> str:
    if table.number:  # a chain of the day keeps to no theme
        return f"Chain {table.number}"
    title = _TITLES[table.stage].format(table.round)
    return f"{title}: {table.theme}" if table.theme else title


def _label(table: Table) -> list[Line]:
    """For a round display, which has no panel to bear the title."""
    label = _title(table) if table.number else (table.theme or "").capitalize()
    return [Line(label, 9, Colour.MIST)] if label else []


def _column(table: Table, chain: Sequence[str | None]) -> list[Link]:
    return [_link(table, chain, place) for place in range(len(chain))]


def _in_play(column: Sequence[Link], chain: Sequence[str | None]) -> list[Link]:
    """For a round display: only the two end gaps and the words beside them, to keep those large."""
    gaps = [place for place, word in enumerate(chain) if word is None]
    if not gaps:
        return [column[0], Link(f"{len(chain) - 2} solved", 13, Colour.TEAL), column[-1]]
    shown = list(column[gaps[0] - 1 : gaps[-1] + 2])
    if len(gaps) > 3:
        shown[2:-2] = [Link(f"{len(gaps) - 2} more", 13, Colour.SLATE, width=44)]
    return shown


def _link(table: Table, chain: Sequence[str | None], place: int) -> Link:
    """W4: every gap is as wide as any other, and hints are a list, so neither tells a length."""
    if word := chain[place]:
        is_given = place in (0, len(chain) - 1)
        matters = not table.playable or {place - 1, place + 1} & set(table.playable)
        colour = Colour.GOLD if is_given else Colour.TEAL
        return Link(word.upper(), 18 if matters else 13, colour, width=_COLUMN_WIDTH)
    hint = _hint(table.hints[place] if table.hints else None)
    if place not in table.playable:
        return Link(hint, 16 if hint else 8, Colour.SLATE, width=_COLUMN_WIDTH)
    side = Side.TOP if place == table.playable[0] else Side.BOTTOM
    touch = side if table.asking == "link" else None
    text, height = hint or "?", 18
    if meaning := _meaning(table, place):
        text, height = f"{meaning} ({hint})" if hint else meaning, _CLUE_HEIGHT
    return Link(text, height, solid=True, width=_COLUMN_WIDTH, touch=touch)


def _meaning(table: Table, place: int) -> str | None:
    return table.meanings[place] if table.meanings else None


def _hint(letters: str | None) -> str:
    if not letters:
        return ""
    between = ", " if len(letters) <= _MOST_WITH_COMMAS else " "
    return f"with {between.join(letters.upper())}"


def _reveal(table: Table, chain: Sequence[str | None], panel: Panel, everyone: Line) -> Screen:
    column = _column(table, chain)
    names = nicknames([it.player for it in table.reveal], 4.4, ending="")
    outcomes = [
        Line(f"{name}: {shortened(_outcome(it), 14)}", 7, _verdict(it))
        for name, it in zip(names, table.reveal, strict=True)
    ]
    disc: list[Row] = [victory(table, 15), column[1], *outcomes, everyone]
    return Screen([victory(table, 18), *column, *awards(table), PLAY_AGAIN], panel, disc)


def _entries(table: Table, scores: Mapping[str, int]) -> list[Item]:
    reveals = {it.player: it for it in table.reveal}
    entries = []
    for name, score in scores.items():
        lit = name == seat_in_turn(table) or name in table.winners
        colour = Colour.TEAL if name in table.winners else Colour.GOLD if lit else Colour.CREAM
        par = f"par {table.par}" if table.par is not None else ""
        notes = (described(table, name), par, _streak(table, name, _IN_A_ROW))
        note, trim = "; ".join(filter(None, notes)), Colour.TEAL
        if reveal := reveals.get(name):
            note, trim = _outcome(reveal), _verdict(reveal)
        entries.append(Item(name, str(score), colour, lit, note, trim))
    return entries


def _streak(table: Table, player: str, wording: str) -> str:
    counts = table.stage in (Stage.MAIN, Stage.BONUS) and player == table.streaker
    return wording.format(table.streak) if counts and table.streak > 1 else ""


def _outcome(reveal: Revealed) -> str:
    sign = "+" if reveal.right else "\N{MINUS SIGN}"
    guess = reveal.guess or "(no guess)"
    return f"{sign}{reveal.wager} {guess}" if reveal.wager else guess


def _verdict(reveal: Revealed) -> Colour:
    return Colour.TEAL if reveal.right else Colour.TOMATO
