"""The end of a game, and the household's records."""

from collections import Counter

from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA
from chain_game.host.host import Host
from chain_game.host.state.memory import Records
from chain_game.language.en.inflection import counted


def records_before(host: Host) -> Records:
    assert host.session.sitting is not None
    return host.session.sitting.records


def end_game(host: Host, winners: tuple[str, ...], records: Records | None = None) -> None:
    """`records` are those from before the game, with any that it broke."""
    records = records or records_before(host)
    if people := host.roster.members(*winners):
        wins = Counter(records.wins) + Counter(people)
        records = replace(records, wins=dict(wins), last_winners=people)
    host.memory = replace(host.memory, records=records)


def reopen_game(host: Host) -> None:
    """An ending that is overruled leaves no mark on the records."""
    if host.game and host.game.is_over:
        host.memory = replace(host.memory, records=records_before(host))


def say_winners(host: Host, winners: tuple[str, ...], line: str = "won") -> None:
    if len(winners) == 1:
        host.say(line, winners[0])
    elif winners:
        host.say(f"{line}.shared", names=host.roster.names(winners))


def read_records(host: Host) -> None:
    records = host.memory.records
    if records == Records():
        host.say("records.only solo" if host.memory.soloists else "records.none")
        return
    if records.longest_chain:
        host.say("records.chain", length=counted(records.longest_chain, "combination"))
    if records.top_score:
        host.say("top score", names=host.roster.names(records.top_scorers), score=records.top_score)
    if records.together:
        host.say("records.together", answers=counted(records.together, "answer"))
    wins: Counter[str] = Counter()
    for player, count in sorted(records.wins.items()):
        wins[host.memory.person(player).id] += count
    if wins:
        host.say("records.wins", wins=host.roster.tally(dict(wins.most_common())))


def read_last_game(host: Host) -> None:
    if winners := host.memory.records.last_winners:
        host.say(
            "last game", ALEXA if winners == (ALEXA,) else None, names=host.roster.names(winners)
        )
    else:
        host.say("last game.none")
