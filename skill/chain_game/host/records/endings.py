"""The end of a game, and the household's records."""

from chain_game.games.frozen import replace
from chain_game.host.memory import MOST_NAMES, Records, noted
from chain_game.host.state import Question
from chain_game.host.turn import Turn
from chain_game.language.en.inflection import counted


def records_before(turn: Turn) -> Records:
    assert turn.sitting is not None
    return turn.sitting.records


def end_game(turn: Turn, winners: tuple[str, ...], records: Records | None = None) -> None:
    """`records` are those from before the game, with any that it broke."""
    records = records or records_before(turn)
    for winner in winners:
        wins = noted(records.wins, winner, records.wins.get(winner, 0) + 1, MOST_NAMES)
        records = replace(records, wins=wins)
    turn.memory = replace(turn.memory, records=records)
    turn.ask(Question.PLAY_AGAIN)


def reopen_game(turn: Turn) -> None:
    """An ending that is overruled leaves no mark on the records."""
    if turn.game and turn.game.is_over:
        turn.memory = replace(turn.memory, records=records_before(turn))


def say_winners(turn: Turn, winners: tuple[str, ...], line: str = "won") -> None:
    if len(winners) == 1:
        turn.say(line, winners[0])
    elif winners:
        turn.say(f"{line}.shared", names=turn.names(winners))


def read_records(turn: Turn) -> None:
    records = turn.memory.records
    if not records.wins:
        turn.say("records.none")
        return
    if records.longest_chain:
        turn.say("records.chain", length=counted(records.longest_chain, "combination"))
    if records.top_score:
        turn.say("top score", records.top_scorer, score=records.top_score)
    turn.say("records.wins", wins=turn.tally(records.wins))
