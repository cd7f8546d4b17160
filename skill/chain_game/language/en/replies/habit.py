"""Lines for solo results and the daily habit (S2, S3, H7, H8)."""

from collections.abc import Sequence

from chain_game.language.en.replies.table import Lines
from chain_game.name import NAME

LINES: Lines = {
    "grade.1": "an easy one",
    "grade.2": "a medium one",
    "grade.3": "a hard one",
    "grade.None": "one of your own",
    "title.day": "{day}'s chain",
    "title.other": "the chain from {title}",
    "solo.title": "{first} to {last}",
    "solo.today": "Here's the chain of the day, {name}: number {number}, {kind}.",
    "solo.today.own": "Here's the chain of the day, {name}.",
    "solo.today.done": "You've had today's chain.",
    "solo.new": "Here's a new chain, {name}: {kind}.",
    "solo.back": "Back to your chain, {name}, with {score}.",
    "solo.finish first": "First finish this one, or say: end this chain.",
    "solo.none left": "{name} has played every solo chain. For someone else, say: solo for Jo.",
    "solo.score": ("{score} left.", "You're on {score}.", "Down to {score}."),
    "solo.score@brief": "",
    "solo.over par": "{fanfare}You scored {score}, which beats the par of {par}!",
    "solo.level": "{fanfare}You scored {score}, which is exactly par.",
    "solo.under par": "You scored {score}, and par is {par}.",
    "solo.best": "That's your best yet.",
    "solo.record": "You've made par on {made} of your last {of}.",
    "solo.record@brief": "",
    "solo.others": "{scores}.",
    "solo.days": "That's {days} days running.",
    "ask.overheard": "{name}, did you hear the answers to that last chain?",
    "solo.not now": "I can't save any more results just now, so solo will have to wait.",
    "solo.elsewhere": "This chain has moved on, on another device.",
    "solo.finished elsewhere": "That chain has been finished on another device.",
    "solo.household full": "So many of you have played this one that I can't rank it.",
    "solo.unranked": "I can't rank it just now.",
    "ask.play_again.solo": "Another chain?",
    "standing": "That's {rank} of {players}, beating {percentage} percent.",
    "standing.last": "That's {rank} of {players}.",
    "standing.first to play": "You're the first to play it.",
    "results": "{player} has finished {chains}.",
    "results.average": "{player} has finished {chains}, beating {percentage} percent on average.",
    "results.record": "The best scored {best}, and {made} of the last {of} were par or better.",
    "results.latest": "The latest scored {score}.",
    "results.latest.par": "The latest scored {score}, where par is {par}.",
    "results.so far": "You have {score}, which would be {rank} of {players}.",
    "results.so far.alone": "You have {score} so far, and par is {par}.",
    "results.none": "No solo results yet. To get one, ask for today's chain.",
    "results.unavailable": "I can't reach the results just now.",
    "days": "{player} has a streak of {days}.",
    "days.at stake": "{player} has a streak of {days}, and must play today to keep it.",
    "days.household": "Your household has a streak of {days}.",
    "days.none": "{player} has no streak just now. To start one, ask for today's chain.",
    "days.best": "The longest was {days} days.",
    "versus": "On {chain}, {winner} beat {loser}, by {high} to {low}.",
    "versus.level": "On {chain}, {winner} and {loser} both scored {high}.",
    "versus.not yet": "{other} hasn't played {chain} yet.",
    "versus.apart": "{other} scored {score} on {chain}, and I have no score to set beside it.",
    "versus.no results": "{other} hasn't finished a solo chain yet.",
    "week": "Points this week: {points}.",
    "week.none": "Nobody has finished a chain this week. To go first, ask for today's chain.",
    "week.place": "{player} is {place} in the household this week.",
    "new.chain": "Today's chain is {kind}, and nobody here has solved it yet.",
    "new.played": "On today's chain, {scores}.",
}
# These go inside other lines.
FRAGMENTS = frozenset(it for it in LINES if it.startswith(("grade.", "title.", "solo.title")))

_SQUARES = "🟩🟨🟨🟥"  # by the misses at a link


def share_lines(
    number: int | None, score: int, par: int | None, misses: Sequence[int], streak: int
) -> tuple[str, ...]:
    """They give away no word, nor even the chain's ends."""
    lines = (
        f"{NAME}, chain {number}" if number else NAME,
        f"{score} (par {par})" if par is not None else f"{score}",
        "".join(_SQUARES[min(it, len(_SQUARES) - 1)] for it in misses),
        f"{streak} days running" if streak > 1 else "",
    )
    return tuple(filter(None, lines))
