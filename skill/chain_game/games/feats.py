"""What each person has done in The Chain Game, for her remarks and the awards (H6)."""

from collections.abc import Iterable, Mapping

from chain_game.games.frozen import Plain, replace


class Go(Plain, frozen=True):
    """One person's turn, as it ended."""

    person: str
    combination: str = ""  # empty if they broke the chain
    is_rare: bool = False
    is_a_save: bool = False  # it came after a buzz


class Feats(Plain, frozen=True):
    answers: int = 0
    run: int = 0  # answers since their last break
    best_run: int = 0
    breaks: int = 0
    saves: int = 0
    rarest: str = ""
    longest: str = ""


def after(feats: Mapping[str, Feats], goes: Iterable[Go]) -> dict[str, Feats]:
    feats = dict(feats)
    for go in goes:
        feats[go.person] = _with(feats.get(go.person, Feats()), go)
    return feats


def _with(it: Feats, go: Go) -> Feats:
    if not go.combination:
        return replace(it, breaks=it.breaks + 1, run=0)
    return replace(
        it,
        answers=it.answers + 1,
        run=it.run + 1,
        best_run=max(it.best_run, it.run + 1),
        saves=it.saves + go.is_a_save,
        rarest=go.combination if go.is_rare else it.rarest,
        longest=max(it.longest, go.combination, key=len),
    )
