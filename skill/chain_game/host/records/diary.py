"""H7: the days on which a household plays, and one fresh thing to greet it with."""

from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA
from chain_game.host.host import Host


def say_something_fresh(host: Host) -> None:
    """These take turns, but a streak that is at stake opens the day."""
    memory, diary, today = host.memory, host.memory.diary, host.today
    winners = memory.records.last_winners
    is_true = {
        "fresh.streak": diary.day == today - 1 and diary.streak > 1,
        "fresh.winner": bool(winners and memory.players),
        "fresh.chain": diary.chain_day < today,
        "fresh.rematch": bool(memory.players),
    }
    keys, is_first_today = list(is_true), diary.greeting_day < today
    start = keys.index(diary.greeting) + 1 if diary.greeting in keys else 0
    in_turn = keys[start:] + keys[: start - (not is_first_today)]
    in_turn = ["fresh.streak", *in_turn] if is_first_today else in_turn
    if key := next((it for it in in_turn if is_true[it]), None):
        names = winners if key == "fresh.winner" else memory.players
        who = ALEXA if names == (ALEXA,) else None
        host.say(key, who, names=host.roster.names(names) if names else "", days=diary.streak + 1)
        host.memory = replace(memory, diary=replace(diary, greeting=key, greeting_day=today))
