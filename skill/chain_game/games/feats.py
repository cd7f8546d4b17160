"""What each person has done in The Chain Game, for her remarks and the awards (H6)."""

from chain_game.games.chain import ChainGame, Feats
from chain_game.games.frozen import replace


def feats_of(game: ChainGame, person: str) -> Feats:
    return game.feats.get(person, Feats())


def credit_answer(game: ChainGame, person: str, combination: str, *, is_rare: bool) -> ChainGame:
    """To be called before the answer joins the chain."""
    it = feats_of(game, person)
    it = replace(
        it,
        answers=it.answers + 1,
        run=it.run + 1,
        best_run=max(it.best_run, it.run + 1),
        saves=it.saves + game.refused,
        rarest=combination if is_rare else it.rarest,
        longest=max(it.longest, combination, key=len),
    )
    return replace(game, feats={**game.feats, person: it})


def discredit_answer(game: ChainGame, person: str, combination: str) -> ChainGame:
    """An answer that was voted down earns no award."""
    it = feats_of(game, person)
    it = replace(
        it,
        answers=max(0, it.answers - 1),
        best_run=max(0, it.best_run - (it.run == it.best_run)),
        rarest="" if it.rarest == combination else it.rarest,
        longest="" if it.longest == combination else it.longest,
    )
    return replace(game, feats={**game.feats, person: it})


def count_break(game: ChainGame, person: str, by: int = 1) -> ChainGame:
    it = feats_of(game, person)
    return replace(
        game, feats={**game.feats, person: replace(it, breaks=max(0, it.breaks + by), run=0)}
    )


def use_clue(game: ChainGame, person: str) -> ChainGame:
    it = feats_of(game, person)
    return replace(game, feats={**game.feats, person: replace(it, clues=it.clues + 1)})
