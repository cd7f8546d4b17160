"""A player's duplicate results as they stand now (S2, S3). Other players are only numbers."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from chain_game.games.solo import Standing, standing
from chain_game.host.saving.store import Result, Spread


class Ranked(Struct, frozen=True):
    title: str
    score: int
    standing: Standing
    spread: tuple[tuple[int, int], ...]  # (score, how many made it), best first
    par: int | None = None


class Dashboard(Struct, frozen=True):
    player: str
    played: int
    percentage: int | None  # the mean over the chains that others have played too
    chains: tuple[Ranked, ...]  # latest first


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
