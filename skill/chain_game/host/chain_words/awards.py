"""H6: a true award for each seat at the end of a match."""

from chain_game.games.match import Match
from chain_game.games.seats import people
from chain_game.host.records.awards import Award
from chain_game.language.en.inflection import counted


def awards_of(match: Match) -> tuple[tuple[str, ...], list[Award]]:
    seats = people(match.players)
    solved = {it: match.solved.get(it, 0) for it in match.players}
    words = {it: counted(number, "word") for it, number in solved.items()}
    streaks = {it: streak for it, streak in match.best_streaks.items() if streak > 1}
    final = {it: 1 for it, guess in match.guesses.items() if guess.right}
    return seats, [
        Award("award.streak", streaks, is_a_title=True),
        Award("award.most words", solved, words, is_a_title=True),
        Award("award.final", final),
        Award("award.wager", match.wagers, is_a_title=True),
    ]
