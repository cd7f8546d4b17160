"""P1: the invitation, and the phones that have taken it up. The host says what each may do."""

from msgspec import to_builtins
from werkzeug.exceptions import Conflict, Forbidden, NotFound

from chain_game.alexa.skill import Json
from chain_game.devices.browser.house import House
from chain_game.devices.browser.invitation import Invitation, InvitationFile, Seat
from chain_game.devices.browser.keys import digest, new_key
from chain_game.devices.browser.network import Door
from chain_game.devices.browser.phone import Phone, PhoneScene
from chain_game.devices.browser.scene import Invited, Scene, TranscriptLine
from chain_game.devices.browser.stand_in import StandIn
from chain_game.devices.text import sayable
from chain_game.games.frozen import replace
from chain_game.games.match import Stage
from chain_game.games.seats import ALEXA
from chain_game.games.solo import Solo
from chain_game.host.message import Phones
from chain_game.language.acts import Act, Command, Who

CLOSED = "This invitation is not open. Ask the table for a new one."
_PAUSED = "The game is paused. Carry on at the table first."
_TOO_LATE = "The game moved on just before that, so it was not played."


class Party:
    """A phone is known by the digest of its cookie."""

    def __init__(self, stand_in: StandIn, door: Door, house: House) -> None:
        self.invitation: Invitation | None = None
        self._stand_in, self._echo, self._door = stand_in, stand_in.echo, door
        name = f"invitation-{digest(self._echo.device.user)[:8]}.json"
        self._file = InvitationFile(house.folder and house.folder / name)
        self._url = ""
        self._phones: dict[str, Phone] = {}
        # Replaced whole at each change, so that it can be read with no lock. "" has no seat.
        self._scenes: dict[str, PhoneScene] = {}
        stand_in.complete = self._complete

    def invite(self, step: int) -> str:
        with self._stand_in.lock:
            scene = self._stand_in.scene_at(step)
            if self.invitation is None:
                self._open(Invitation(new_key(), self._door.address()))
                self._stand_in.publish(scene)
            return self._url

    def reopen(self) -> bool:
        """After a crash, on the same network, the phones find their seats as they left them."""
        saved = self._file.load()
        if saved is None or saved.address != self._door.address():
            self._file.delete()
            return False
        with self._stand_in.lock:
            known = _people(self._stand_in.open(0).table or {})
            self._open(saved)
            for name, player in known.items():
                if seat := saved.seats.get(digest(saved.key + player)):
                    self._phones[seat.phone] = Phone(player, name, seat)
            self._tell_host()
        return True

    def close(self) -> None:
        with self._stand_in.lock:
            if self.invitation:
                self._drop()
                self._tell_host()

    def end(self) -> None:
        """The table is stopping, so the host need not be told."""
        with self._stand_in.lock:
            if self.invitation:
                self._drop()

    def free(self, player: str) -> None:
        with self._stand_in.lock:
            self._phones = {at: it for at, it in self._phones.items() if it.player != player}
            self._tell_host()

    def has_seated(self, phone: str) -> bool:
        return phone in self._scenes

    def scene_of(self, phone: str) -> PhoneScene | None:
        """None once the invitation has closed."""
        scenes = self._scenes
        return scenes.get(phone) or scenes.get("")

    def seat(self, phone: str, name: str) -> PhoneScene:
        with self._stand_in.lock:
            self._stand_in.look()
            if self.invitation is None:
                raise NotFound(CLOSED)
            found = self._find(name)
            if own := self._phones.get(phone):
                if found and found[1] == own.player:
                    return own.scene
                raise Conflict(f"This phone has {own.name}'s seat. The table can free it.")
            name, player = found or self._join(name)
            if any(it.player == player for it in self._phones.values()):
                raise Conflict(f"Another phone has {name}'s seat. The table can free it.")
            self._phones[phone] = Phone(player, name, Seat(phone))
            self._tell_host()
            return self._seated(phone).scene

    def move(self, phone: str, move: str | Json, moment: str | None) -> PhoneScene:
        with self._stand_in.lock:
            own, scene = self._seated(phone), self._stand_in.scene
            if not scene.listening:
                raise Conflict(_PAUSED)
            if moment not in (None, own.moment):
                raise Conflict(_TOO_LATE)
            line = TranscriptLine(2 * scene.step, "table", _shown(move, own.table), own.name)
            self._stand_in.follow(self._echo.from_phone(own.player, move), line)
            return self._seated(phone).scene

    def note_typing(self, phone: str, moment: str | None) -> None:
        """T7: an answer begun in time is in time."""
        with self._stand_in.lock:
            own, scene = self._seated(phone), self._stand_in.scene
            if moment == own.moment and (scene.table or {}).get("turn") == own.name:
                self._stand_in.publish(replace(scene, is_typing=True))

    def use_solo(self, phone: str, is_wanted: bool) -> PhoneScene:
        with self._stand_in.lock:
            self._stand_in.look()
            own = self._seated(phone)
            own.begin_solo(self._echo) if is_wanted else own.end_solo()
            return self._tell_only(phone)

    def move_alone(self, phone: str, move: str | Json, moment: str | None) -> PhoneScene:
        with self._stand_in.lock:
            self._stand_in.look()
            own = self._seated(phone)
            if own.solo is None or moment not in (None, own.solo.moment):
                raise Conflict(_TOO_LATE)
            own.play_solo(move)
            return self._tell_only(phone)

    def _tell_only(self, phone: str) -> PhoneScene:
        self._scenes = self._scenes | {phone: self._phones[phone].scene}
        self._stand_in.changes.announce()
        return self._scenes[phone]

    def _seated(self, phone: str) -> Phone:
        if self.invitation is None:
            raise NotFound(CLOSED)
        if phone not in self._phones:
            raise Forbidden("This phone has no seat. Touch your name first.")
        return self._phones[phone]

    def _find(self, name: str) -> tuple[str, str] | None:
        seats: dict[str, str] = (self._stand_in.scene.table or {}).get("seats", {})
        alike = (it for it in seats if it.casefold() == name.casefold())
        found = name if name in seats else next(alike, None)
        return None if found is None else (found, seats[found])

    def _join(self, name: str) -> tuple[str, str]:
        if not self._stand_in.scene.listening:
            raise Conflict(_PAUSED)
        table = self._stand_in.scene.table or {}
        if table["game"] == Solo.kind and table["winners"]:  # nobody can join it, so it is put away
            self._stand_in.follow(self._echo.touch(to_builtins(Act(Command.NEW_GAME))))
        heard = self._echo.touch(to_builtins(_joining(name, self._stand_in.scene.table or {})))
        self._stand_in.follow(heard)
        if self.invitation and (found := self._find(name)):
            return found
        raise Conflict(heard.text or "Nobody can join just now.")

    def _tell_host(self) -> None:
        players = tuple(it.player for it in self._phones.values())
        if self._stand_in.scene.listening and players != self._echo.phones.seated:
            self._stand_in.follow(self._echo.seat_phones(players))
        else:
            self._echo.phones = Phones(players)
            self._stand_in.publish(self._stand_in.scene)

    def _open(self, invitation: Invitation) -> None:
        self._url = f"{self._door.open()}j/{invitation.key}"
        self.invitation = invitation

    def _drop(self) -> None:
        self.invitation, self._phones, self._scenes = None, {}, {}
        self._stand_in.changes.announce()  # while the phones can still be told
        self._file.delete()
        self._door.close()

    def _complete(self, scene: Scene) -> Scene:
        table, is_new_step = scene.table or {}, scene.step != self._stand_in.scene.step
        if self.invitation and is_new_step and table.get("forgotten"):
            self._drop()
        if self.invitation is None:
            return replace(scene, invitation=None)
        phones = self._phones.values()
        for phone in phones:
            phone.see(self._echo.slates.get(phone.player))
        names = {it.player: it.name for it in phones}
        seats = {name: it not in names for name, it in table.get("seats", {}).items()}
        scenes = {at: it.scene for at, it in self._phones.items()}
        self._scenes = scenes | {"": PhoneScene(seats=seats)}
        self.invitation.seats = {digest(self.invitation.key + it.player): it.seat for it in phones}
        self._file.save(self.invitation)
        return replace(scene, invitation=Invited(self._url, names))


def _people(table: Json) -> dict[str, str]:
    """The id of everyone whom the view names."""
    members = (table.get("lobby") or {}).get("members", ())
    return {**{it["name"]: it["id"] for it in members if it["id"] != ALEXA}, **table["seats"]}


def _joining(name: str, table: Json) -> Act:
    if table["game"] or not table["lobby"]:
        return Act(Command.JOIN, Who((name,)))
    seated = [it for it in table["lobby"]["members"] if "seat" in it]
    seated.sort(key=lambda it: it["seat"])
    teams = sorted({it["team"] for it in seated if "team" in it})
    sides = tuple(tuple(it["id"] for it in seated if it.get("team") == team) for team in teams)
    return Act(Command.ARRANGE, Who((name,), tuple(it["id"] for it in seated)), sides=sides)


def _shown(move: str | Json, table: Json) -> str | None:
    """For the transcript. Nothing that is sent during the final is shown."""
    if table["secret"] or table["stage"] in (Stage.WAGERS, Stage.FINAL):
        return None
    if isinstance(move, str):
        return sayable(move)
    labels = (words for words, act in table["buttons"].items() if act == move)
    return next(labels, str(move["command"]).replace("_", " "))
