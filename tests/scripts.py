"""What the players in these tests know: their chains, and how to find a good answer."""

from chain_game.games import rival
from chain_game.language.en.sentences import sentences
from chain_game.words.judge import Verdict, judge

SENTENCES = sentences().patterns
SLOTS = {
    "name": "Ben",
    "other": "Ken",
    "number": "four",
    "pair": "big top",
    "details": "with Jo",
    "talk": "snack time",
}
MAIN_CHAINS = (
    "peanut butter knife edge piece meal ticket",
    "apple tree house boat race track suit",
    "snow ball park bench press release date",
)
ONE_LINK_CHAINS = ("ice cream cheese", "tooth brush fire", "rain coat hanger", "sun flower pot")
CHAINS = (*MAIN_CHAINS, *ONE_LINK_CHAINS)


def solution(table, chains=CHAINS):
    shown = table["chain"]
    every = (chain.split() for chain in chains)
    return next(words[: len(shown)] for words in every if words[0] == shown[0])


def top_answer(table, chains=CHAINS):
    return solution(table, chains)[table["playable"][0]]


def solve(home, links=1, chains=CHAINS):
    """Says the right phrase for the highest gap, `links` times."""
    for _ in range(links):
        place = home.table["playable"][0]
        home.say(" ".join(solution(home.table, chains)[place - 1 : place + 1]))
    return home.heard


def good_answers(table, used=()):
    previous = table["combination"]
    used = [*used, *(played["combination"] for played in table["played"])]
    return (
        answer
        for answer in rival.ways_on(previous, 2, None)
        if judge(previous, answer, used=used).verdict is Verdict.ACCEPTED
    )
