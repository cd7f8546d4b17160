"""Lists, numbers and names, as Alexa says them."""

from collections.abc import Iterable, Mapping

from chain_game.games.seats import ALEXA, people


def listed(items: Iterable[str], most: int | None = None) -> str:
    said = list(items)
    if most and len(said) > most:
        said[most:] = [f"{len(said) - most} more"]
    *others, last = said
    return f"{', '.join(others)} and {last}" if others else last


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def ordinal(number: int) -> str:
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def spoken_list(names: tuple[str, ...]) -> str:
    """Alexa does not say her own name, which would wake every speaker in the house."""
    return listed(people(names) + ("me",) * (ALEXA in names))


def scored(scores: Iterable[tuple[str, int]]) -> str:
    return listed(f"{name} scored {score}" for name, score in scores)


def tally(counts: Mapping[str, int]) -> str:
    def entry(name: str, count: int) -> str:
        if name == ALEXA:
            return f"I have {count}"
        return f"{name} has {count}" if name[-1].isdigit() or " " in name else f"{name} {count}"

    return ", ".join(entry(name, count) for name, count in counts.items())
