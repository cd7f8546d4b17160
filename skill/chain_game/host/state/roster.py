"""Who is at the table, whose go it is, and what she calls them."""

from collections.abc import Iterable, Mapping
from itertools import accumulate

from chain_game.host.state.session import Session, Team
from chain_game.language.en import inflection
from chain_game.language.en.names import team_name

_MOST_NAMES, _MOST_BYTES = 15, 1000


class Roster:
    def __init__(self, session: Session) -> None:
        self._session = session

    @property
    def teams(self) -> tuple[Team, ...]:
        return self._session.sitting.teams if self._session.sitting else ()

    @property
    def present(self) -> tuple[str, ...]:
        """The people in the game, or between games the usual players."""
        game = self._session.sitting and self._session.sitting.game
        if game and (game.is_for_one or not game.is_over):
            return self.members(*game.players)
        return self._session.memory.players

    def members(self, *seats: str) -> tuple[str, ...]:
        teams = {team.seat: team.members for team in self.teams}
        return tuple(player for seat in seats for player in teams.get(seat, (seat,)))

    def seat_of(self, player: str) -> str:
        return next((team.seat for team in self.teams if player in team.members), player)

    @property
    def answering(self) -> tuple[str, ...]:
        """The people whose go it is."""
        assert self._session.sitting is not None
        game = self._session.sitting.game
        members, rota = self.members(game.turn), game.rota
        return members if rota is None else (members[rota % len(members)],)

    @property
    def called(self) -> str:
        """Whom she calls on: a person, or a team that confers."""
        assert self._session.sitting is not None
        game = self._session.sitting.game
        return game.turn if game.rota is None else self.answering[0]

    @property
    def is_helped(self) -> bool:
        return any(map(self._session.memory.is_helped, self.answering))

    @property
    def is_unhurried(self) -> bool:
        return self.is_helped or any(map(self._session.memory.is_relaxed, self.answering))

    def name_of(self, seat: str) -> str:
        person = self._session.memory.person
        team = next((it for it in self.teams if it.seat == seat), None)
        if team is None:
            return person(seat).name
        if len(team.members) == 1 and not team.captain:
            return person(team.members[0]).name
        return team_name(team.captain and person(team.captain).name)

    def names(self, seats: Iterable[str]) -> str:
        names = tuple(map(self.name_of, seats))
        most = _most_of(names)
        return inflection.listed(names, most) if names[most:] else inflection.spoken_list(names)

    def tally(self, counts: Mapping[str, int]) -> str:
        named = [(self.name_of(seat), count) for seat, count in counts.items()]
        most = _most_of(name for name, _ in named)
        said = inflection.tally(dict(named[:most]))
        return f"{said} and {len(named) - most} more" if named[most:] else said


def _most_of(names: Iterable[str]) -> int:
    """How many are read out in one list. A response may not pass 24 KB of escaped JSON."""
    sizes = accumulate(len(ascii(it)) for it in names)
    return min(_MOST_NAMES, sum(it <= _MOST_BYTES for it in sizes))
