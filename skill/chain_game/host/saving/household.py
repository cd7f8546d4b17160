"""A household's stored record: its memory, the shelf of its saved games, and its last sessions."""

from msgspec import Raw

from chain_game.games.frozen import Plain, replace
from chain_game.host.message import Message, Signal
from chain_game.host.saving.merging import merged, tallied
from chain_game.host.saving.receipts import KeptReply, Visit, digest, short
from chain_game.host.state.memory import Memory, Records
from chain_game.host.state.session import (
    CHOOSING,
    FORMAT,
    JUST_LEFT,
    RESUMING,
    Asked,
    Session,
    Sitting,
    Undo,
)

STRAIGHT_BACK_SECONDS = 600
_RELAUNCH_SECONDS = 20
MOST_SAVED = 20  # unfinished games
_MOST_SPARE = 6  # others, which only say where each device has got to
_VISITS_KEPT = 6
_REPLIES_KEPT = 8


class Saved(Plain, frozen=True):
    """A game on the shelf."""

    device: str
    session: str
    at: int
    sitting: Sitting
    undo: Undo | None = None

    @property
    def is_wanted(self) -> bool:
        """A game for one is kept in the memory, for its player."""
        return not (self.sitting.game.is_over or self.sitting.game.is_for_one)


class Household(Plain, frozen=True, tag_field="format", tag=FORMAT):
    memory: Memory
    # The latest comes first in each of these.
    shelf: tuple[Saved, ...] = ()
    visits: tuple[Visit, ...] = ()
    replies: tuple[KeptReply, ...] = ()

    def visit(self, message: Message) -> Visit | None:
        session = short(message.session_id)
        return next((visit for visit in self.visits if visit.session == session), None)

    def kept_reply(self, message: Message) -> Raw | None:
        request = short(message.request_id)
        return next((kept.packed for kept in self.replies if kept.request == request), None)

    def unfinished(self, message: Message, records: Records) -> list[Saved]:
        """The games that can be resumed, this device's first.

        Other games may have ended since one was left, so it is to be measured against `records`.
        """
        open_ones = (it for it in self._nearest(message) if self._is_open(it.sitting))
        return [replace(it, sitting=replace(it.sitting, records=records)) for it in open_ones]

    def open_session(self, message: Message) -> Session:
        """A new session, offering the game last played if it is unfinished."""
        last, at = next(iter(self._nearest(message)), None), message.at
        if last is None or not self._is_open(last.sitting):
            since = at - (self.visits[0].at_the_menu if self.visits else 0)
            is_fresh = message.heard is Signal.LAUNCH and 0 < since <= _RELAUNCH_SECONDS
            return Session(self.memory, Asked(CHOOSING, JUST_LEFT * is_fresh), began=at)
        sitting = replace(last.sitting, records=self.memory.records)
        is_fresh = last.device == short(message.device) and at - last.at < STRAIGHT_BACK_SECONDS
        asked = Asked(RESUMING, JUST_LEFT * is_fresh)
        return Session(self.memory, asked, sitting=sitting, undo=last.undo, began=at)

    def after(self, message: Message, before: Session, after: Session) -> "Household":
        """The record with one turn saved in it, and with any that could not be saved before."""
        earlier = self.visit(message)
        base = before.last_saved or before.memory
        if not self.visits:  # so this is a new record, though the session may be an old one
            base = self.memory
            after = replace(after, memory=replace(after.memory, generation=base.generation))
        request = short(message.request_id)
        first = earlier.first_request if earlier and message.session else request
        is_at_the_menu = after.asked.question == CHOOSING and message.heard is Signal.LAUNCH
        sent = message.session or before
        unsaved = tallied(
            {}, (sent.last_saved or sent.memory).records.wins, sent.memory.records.wins
        )
        wins = tallied(unsaved, before.memory.records.wins, after.memory.records.wins)
        visit = Visit(
            short(message.session_id), after.step, first, request, wins, message.at * is_at_the_menu
        )
        return replace(
            self,
            memory=merged(self.memory, base, after.memory),
            shelf=self._shelved(message, before, after),
            visits=(visit, *(it for it in self.visits if it is not earlier))[:_VISITS_KEPT],
        )

    def landed_wins(self, message: Message) -> dict[str, int]:
        """A save that timed out may have landed all the same."""
        visit, session = self.visit(message), message.session
        has_landed = visit and session and session.last_saved and visit.step > session.saved_step
        return visit.wins if visit and has_landed else {}

    @property
    def oldest_if_full(self) -> Saved | None:
        wanted = [it for it in self.shelf if it.is_wanted]
        return wanted[-1] if len(wanted) >= MOST_SAVED else None

    def keeping(self, message: Message, packed: Raw) -> "Household":
        new = KeptReply(short(message.request_id), short(message.session_id), message.at, packed)
        recent = (
            old
            for old in self.replies
            if old.session == new.session or new.at - old.at < STRAIGHT_BACK_SECONDS
        )
        return replace(self, replies=(new, *recent)[:_REPLIES_KEPT])

    def is_overtaken(self, message: Message, session: Session) -> bool:
        """Whether a later session has saved over this one's game, or taken it to another device."""
        if session.sitting is None:
            return False
        place = self._place(message, session.sitting)
        if place and place.session == short(message.session_id):
            return False
        # A game that was begun while storage was down never had a place to lose.
        return session.last_saved is None or (place is not None and place.at >= message.at)

    def _shelved(self, message: Message, before: Session, after: Session) -> tuple[Saved, ...]:
        sitting, shelf = after.sitting, self._with_put_aside(message)
        if sitting is None or (after.asked.question == RESUMING and sitting == before.sitting):
            return shelf
        new = replace(_saved(message, sitting), undo=after.undo)
        is_dealt = after.memory.games > before.memory.games and not sitting.game.is_for_one
        was_playing = before.sitting if before.asked.question != RESUMING else None
        # A game that is resumed on another device moves there.
        has_moved = was_playing is None or was_playing.game.seed != sitting.game.seed

        def people_at(sitting: Sitting) -> set[str]:
            return {after.memory.person(it).id for it in sitting.people}

        def is_replaced(old: Saved) -> bool:
            game, is_here = old.sitting.game, old.device == new.device
            if game.seed == sitting.game.seed:
                return is_here or has_moved
            is_redealt = old.session == new.session and not game.has_begun
            has_same_people = people_at(old.sitting) == people_at(sitting)
            is_given_up = is_dealt and game.seed == after.last_game and has_same_people
            is_spare = is_redealt or is_given_up or not old.is_wanted
            return is_here and game.kind == sitting.game.kind and is_spare

        shelf = (new, *(it for it in shelf if not is_replaced(it)))
        over: list[Saved | None] = [*[it for it in shelf if not it.is_wanted][_MOST_SPARE:]]
        if is_dealt and sum(it.is_wanted for it in shelf) > MOST_SAVED:
            over.append(self.oldest_if_full)  # which she has asked about
        return tuple(it for it in shelf if it not in over)

    def _with_put_aside(self, message: Message) -> tuple[Saved, ...]:
        shelf = self.shelf
        for sitting in message.session.put_aside if message.session else ():
            new = _saved(message, sitting)
            own = new.device, sitting.game.seed
            shelf = (new, *(it for it in shelf if (it.device, it.sitting.game.seed) != own))
        return shelf

    def _place(self, message: Message, sitting: Sitting) -> Saved | None:
        device = short(message.device)
        mine = (saved for saved in self.shelf if saved.device == device)
        return next((saved for saved in mine if saved.sitting.game.kind == sitting.game.kind), None)

    def _nearest(self, message: Message) -> list[Saved]:
        device = short(message.device)
        return sorted(self._with_put_aside(message), key=lambda saved: saved.device != device)

    def _is_open(self, sitting: Sitting) -> bool:
        game = sitting.game
        moved_on = game.is_for_one and game not in self.memory.solos
        return not game.is_over and not moved_on


def _saved(message: Message, sitting: Sitting) -> Saved:
    return Saved(short(message.device), short(message.session_id), message.at, sitting)


def household_key(user_id: str) -> str:
    """Storage never holds Amazon's user id."""
    return digest(user_id)
