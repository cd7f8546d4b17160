"""H7: the days on which a household plays, and one fresh thing to greet it with."""

from chain_game.content.calendar import featured_on
from chain_game.games.frozen import replace
from chain_game.games.seats import ALEXA
from chain_game.host.host import Host
from chain_game.language.en.themes import TITLES


def say_something_fresh(host: Host) -> None:
    """These take turns, but a streak at stake opens the day. H9: a new theme is always told."""
    memory, diary, today = host.memory, host.memory.diary, host.today
    theme = featured_on(today)
    is_new = theme not in (featured_on(diary.greeting_day or diary.day), memory.rules.theme)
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
    key = next((it for it in in_turn if is_true[it]), "")
    if key and (key == "fresh.streak" or not is_new):
        names = winners if key == "fresh.winner" else memory.players
        who = ALEXA if names == (ALEXA,) else None
        host.say(key, who, names=host.roster.names(names) if names else "", days=diary.streak + 1)
    if is_new:
        host.say("fresh.theme", theme=TITLES[theme], word=theme)
    if key or is_new:
        host.memory = replace(memory, diary=replace(diary, greeting=key, greeting_day=today))
