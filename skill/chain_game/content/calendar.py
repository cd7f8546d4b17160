"""What belongs to a day: its chain's number (H8), and the theme that is featured (H9).

A day is counted from 1970, where the household lives.
"""

from datetime import date, timedelta

THEMES = ("food", "animals", "sport", "films", "home", "school", "outdoors", "holidays")
# From one month and day to another.
SEASONS = {"halloween": ((10, 18), (10, 31)), "christmas": ((12, 1), (12, 26))}
OWN = "own"  # the theme of a household's own words

_EPOCH = date(1970, 1, 1)
FIRST_MONDAY = (date(2026, 12, 28) - _EPOCH).days  # when the day's chain is number 1


def date_of(day: int) -> date:
    return _EPOCH + timedelta(day)


def monday_of(day: int) -> int:
    return day - date_of(day).weekday()


def featured_on(day: int) -> str:
    today = date_of(day)
    seasons = (
        it for it, (first, last) in SEASONS.items() if first <= (today.month, today.day) <= last
    )
    return next(seasons, THEMES[(day - FIRST_MONDAY) // 7 % len(THEMES)])
