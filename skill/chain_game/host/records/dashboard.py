"""A player's duplicate results as they stand now (S2, S3)."""

from collections.abc import Mapping, Sequence

from chain_game.games.solo import standing
from chain_game.host.saving.store import Spread
from chain_game.host.state.memory import Result
from chain_game.host.view import Dashboard, Ranked


def dashboard_of(
    player: str, results: Sequence[Result], spreads: Mapping[str, Spread]
) -> Dashboard:
    """`results` are theirs, oldest first."""
    chains = tuple(_ranked(result, spreads.get(result.chain, {})) for result in reversed(results))
    shares = [it.standing.percentage for it in chains if it.standing.percentage is not None]
    return Dashboard(
        player, len(chains), round(sum(shares) / len(shares)) if shares else None, chains
    )


def _ranked(result: Result, spread: Spread) -> Ranked:
    everyone = {**spread, result.score: spread.get(result.score) or 1}
    others = {**everyone, result.score: everyone[result.score] - 1}
    counts = tuple(sorted(everyone.items(), reverse=True))
    return Ranked(result.title, result.score, standing(result.score, others), counts)
