"""The end of a game, and the household's records."""

from collections import Counter
from collections.abc import Mapping

from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA
from chain_game.host.memory import Records
from chain_game.host.records.awards import FOR_ANYBODY
from chain_game.host.state import Question
from chain_game.host.turn import Turn
from chain_game.language.en.inflection import counted
from chain_game.language.speech import Speech


def records_before(turn: Turn) -> Records:
    assert turn.sitting is not None
    return turn.sitting.records


def end_game(turn: Turn, winners: tuple[str, ...], records: Records | None = None) -> None:
    """`records` are those from before the game, with any that it broke."""
    records = records or records_before(turn)
    if people := turn.members(*winners):
        wins = Counter(records.wins) + Counter(people)
        records = replace(records, wins=dict(wins), last_winners=people)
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
    if records == Records():
        turn.say("records.none")
        return
    if records.longest_chain:
        turn.say("records.chain", length=counted(records.longest_chain, "combination"))
    if records.top_score:
        turn.say("top score", names=turn.names(records.top_scorers), score=records.top_score)
    if records.together:
        turn.say("records.together", answers=counted(records.together, "answer"))
    wins: Counter[str] = Counter()
    for player, count in sorted(records.wins.items()):
        wins[turn.memory.person(player).id] += count
    if wins:
        turn.say("records.wins", wins=turn.tally(dict(wins.most_common())))


def read_last_game(turn: Turn) -> None:
    if winners := turn.memory.records.last_winners:
        turn.say("last game", ALEXA if winners == (ALEXA,) else None, names=turn.names(winners))
    else:
        turn.say("last game.none")


def give_awards(turn: Turn, awards: Mapping[str, Speech]) -> None:
    """H6: one for each person, or for each team that confers."""
    plainest = turn.line(FOR_ANYBODY)
    for player, award in awards.items():
        if award != plainest:
            turn.say("award", names=turn.name_of(player), award=award)
    if the_rest := [player for player, award in awards.items() if award == plainest]:
        turn.say("award", names=turn.names(the_rest), award=plainest)
