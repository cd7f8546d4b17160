"""H7: the days on which a household plays, and one fresh thing to greet it with."""

from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA
from chain_game.host.memory import Memory
from chain_game.host.turn import Turn


def with_a_game(memory: Memory, today: int) -> Memory:
    diary = memory.diary
    if diary.day >= today:
        return memory
    streak = diary.streak + 1 if diary.day == today - 1 else 1
    return replace(memory, diary=replace(diary, day=today, streak=streak))


def say_something_fresh(turn: Turn) -> None:
    """The first of these that is true, after the one that they heard last."""
    memory, diary, today = turn.memory, turn.memory.diary, turn.today
    winners = memory.records.last_winners
    is_true = {
        "fresh.streak": diary.day == today - 1 and diary.streak > 1,
        "fresh.winner": bool(winners and memory.players),
        "fresh.chain": diary.chain_day < today,
        "fresh.rematch": bool(memory.players),
    }
    keys = list(is_true)
    is_a_new_day = (
        diary.day < today and diary.greeting != "fresh.streak" and is_true["fresh.streak"]
    )
    start = keys.index(diary.greeting) + 1 if diary.greeting in keys and not is_a_new_day else 0
    if key := next((it for it in keys[start:] + keys[:start] if is_true[it]), None):
        names = winners if key == "fresh.winner" else memory.players
        who = ALEXA if names == (ALEXA,) else None
        turn.say(key, who, names=turn.names(names) if names else "", days=diary.streak + 1)
        turn.memory = replace(memory, diary=replace(diary, greeting=key))
