"""A household's stored record: its memory, the shelf of its saved games, and its last sessions."""

from msgspec import Raw

from chain_game.games.frozen import Plain, replace
from chain_game.host.message import Message, Signal
from chain_game.host.saving.merging import merged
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
        if earlier and before.last_saved:
            # A save that timed out may have landed all the same, and no win must count twice.
            base = replace(base, records=replace(base.records, wins=earlier.wins))
        request = short(message.request_id)
        first = earlier.first_request if earlier and message.session else request
        is_at_the_menu = after.asked.question == CHOOSING and message.heard is Signal.LAUNCH
        wins = after.memory.records.wins
        visit = Visit(
            short(message.session_id), after.step, first, request, wins, message.at * is_at_the_menu
        )
        return replace(
            self,
            memory=merged(self.memory, base, after.memory),
            shelf=self._shelved(message, before, after),
            visits=(visit, *(it for it in self.visits if it is not earlier))[:_VISITS_KEPT],
        )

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
        sitting = after.sitting
        if sitting is None or (after.asked.question == RESUMING and sitting == before.sitting):
            return self.shelf
        new = Saved(
            short(message.device), short(message.session_id), message.at, sitting, after.undo
        )
        was_playing = before.sitting if before.asked.question != RESUMING else None
        # A game that is resumed on another device moves there.
        has_moved = was_playing is None or was_playing.game.seed != sitting.game.seed

        def is_replaced(old: Saved) -> bool:
            game, is_here = old.sitting.game, old.device == new.device
            if game.seed == sitting.game.seed:
                return is_here or has_moved
            is_redealt = old.session == new.session and not game.has_begun
            is_given_up = game.seed == after.last_game and {*old.sitting.people} == {
                *sitting.people
            }
            is_spare = is_redealt or is_given_up or not old.is_wanted
            return is_here and game.kind == sitting.game.kind and is_spare

        shelf = [new, *(it for it in self.shelf if not is_replaced(it))]
        over = [it for it in shelf if it.is_wanted][MOST_SAVED:] * (
            after.memory.games > before.memory.games
        )
        over += [it for it in shelf if not it.is_wanted][_MOST_SPARE:]
        return tuple(it for it in shelf if it not in over)

    def _place(self, message: Message, sitting: Sitting) -> Saved | None:
        device = short(message.device)
        mine = (saved for saved in self.shelf if saved.device == device)
        return next((saved for saved in mine if saved.sitting.game.kind == sitting.game.kind), None)

    def _nearest(self, message: Message) -> list[Saved]:
        device = short(message.device)
        return sorted(self.shelf, key=lambda saved: saved.device != device)

    def _is_open(self, sitting: Sitting) -> bool:
        game = sitting.game
        moved_on = game.is_for_one and game not in self.memory.solos
        return not game.is_over and not moved_on


def household_key(user_id: str) -> str:
    """Storage never holds Amazon's user id."""
    return digest(user_id)
