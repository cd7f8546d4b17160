"""One seated phone: all that it is told, and its player's own solo chain."""

from copy import copy

from msgspec import Struct, to_builtins

from chain_game.alexa.skill import Json
from chain_game.devices.browser.invitation import Seat
from chain_game.devices.browser.keys import digest
from chain_game.devices.echo import Echo, Heard
from chain_game.games.frozen import replace
from chain_game.host.message import Phones
from chain_game.host.view import Slate, Table

_SECRETS = ("wager", "guess")
# While these stand, a move still answers the question that it was meant for.
_QUESTION = (
    *("sitting", "asking", "expects", "turn", "combination", "length", "links"),
    *("stage", "round", "chain", "hints"),
)


class SoloScene(Struct, frozen=True):
    table: Json
    moment: str
    said: str  # by her, since the phone has no voice


class PhoneScene(Struct, frozen=True):
    table: Json | None = None  # None until the phone has a seat
    moment: str = ""  # names the question, so that a late move cannot answer the next
    solo: SoloScene | None = None
    seats: dict[str, bool] = {}  # for a phone that has none: each name, and whether it is free


class Phone:
    def __init__(self, player: str, name: str, seat: Seat) -> None:
        self.player, self.name, self.seat = player, name, seat
        self.table: Json = {}
        self.moment = ""
        self.solo: SoloScene | None = None
        self._alone: Echo | None = None

    @property
    def scene(self) -> PhoneScene:
        return PhoneScene(self.table, self.moment, self.solo)

    def see(self, table: Json | None) -> None:
        """There is no view for a seat that was taken while the skill was closed."""
        if table is None:
            table = to_builtins(Table(None, slate=Slate(self.name)))
        else:
            table = table | {"slate": self._veiled(table["slate"], table["sitting"])}
        self.table, self.moment, self.name = table, _moment_of(table), table["slate"]["name"]

    def _veiled(self, slate: Json, sitting: int | None) -> Json:
        """Or anybody with the key could take a free seat, and read what was whispered in it."""
        seat = self.seat
        if sitting is not None and sitting != seat.sitting:
            seat.veiled = tuple(it for it in _SECRETS if slate[it] is not None)
            seat.sitting = sitting
        return slate | dict.fromkeys(seat.veiled)

    def begin_solo(self, tables_echo: Echo) -> None:
        """P4: in a session of its own, of which the table sees nothing."""
        self._alone = echo = copy(tables_echo)
        echo.device = replace(echo.device, name=f"phone {digest(self.player)}")
        echo.phones = Phones((self.player,), self.player, is_alone=True)
        self._hear(echo, echo.launch())

    def play_solo(self, move: str | Json) -> None:
        if echo := self._alone:
            self._hear(echo, echo.from_phone(self.player, move))

    def end_solo(self) -> None:
        self._alone = self.solo = None

    def _hear(self, echo: Echo, heard: Heard) -> None:
        if table := echo.slates.get(self.player):
            said = heard.text or table["slate"]["notice"]
            self.solo = SoloScene(table, _moment_of(table), said)
        else:
            self.end_solo()


def _moment_of(table: Json) -> str:
    return digest(repr([table[it] for it in _QUESTION]))[:12]
