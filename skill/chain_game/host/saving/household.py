"""A household's stored record: its memory, the shelf of its saved games, and its last sessions."""

from msgspec import Raw, Struct

from chain_game.games.frozen import replace
from chain_game.host.call import Call, Signal
from chain_game.host.memory import Memory, Records
from chain_game.host.saving.merging import merged
from chain_game.host.saving.receipts import KeptReply, Visit, digest, short
from chain_game.host.state import Question, Session, Sitting

STRAIGHT_BACK_SECONDS = 600
_RELAUNCH_SECONDS = 20
_SHELF_SIZE = 6
_VISITS_KEPT = 6
_REPLIES_KEPT = 8


class Saved(Struct, frozen=True):
    """Each device has its own place on the shelf for each kind of game."""

    device: str
    session: str
    at: int
    sitting: Sitting


class Household(Struct, frozen=True):
    memory: Memory
    # The latest comes first in each of these.
    shelf: tuple[Saved, ...] = ()
    visits: tuple[Visit, ...] = ()
    replies: tuple[KeptReply, ...] = ()

    def visit(self, call: Call) -> Visit | None:
        session = short(call.session_id)
        return next((visit for visit in self.visits if visit.session == session), None)

    def kept_reply(self, call: Call) -> Raw | None:
        request = short(call.request_id)
        return next((kept.packed for kept in self.replies if kept.request == request), None)

    def unfinished(self, call: Call, records: Records) -> list[Sitting]:
        """The games that can be resumed, this device's first.

        Other games may have ended since one was left, so it is to be measured against `records`.
        """
        sittings = (saved.sitting for saved in self._nearest(call))
        return [replace(it, records=records) for it in sittings if self._is_open(it)]

    def open_session(self, call: Call) -> Session:
        """A new session, offering the game last played if it is unfinished."""
        last = next(iter(self._nearest(call)), None)
        if last is None or not self._is_open(last.sitting):
            return Session(self.memory, self._first_question(call), began=call.at)
        sitting = replace(last.sitting, records=self.memory.records)
        just_left = last.device == short(call.device) and call.at - last.at < STRAIGHT_BACK_SECONDS
        return Session(
            self.memory, Question.RESUME, sitting=sitting, just_left=just_left, began=call.at
        )

    def after(self, call: Call, before: Session, after: Session) -> "Household":
        """The record with one turn saved in it, and with any that could not be saved before."""
        earlier = self.visit(call)
        base = before.last_saved or before.memory
        if not self.visits:  # so this is a new record, though the session may be an old one
            base = self.memory
            after = replace(after, memory=replace(after.memory, generation=base.generation))
        if earlier and before.last_saved:
            # A save that timed out may have landed all the same, and no win must count twice.
            base = replace(base, records=replace(base.records, wins=earlier.wins))
        request = short(call.request_id)
        first = earlier.first_request if earlier and call.session else request
        at_the_menu = (
            call.at if after.question is Question.GAME and call.heard is Signal.LAUNCH else 0
        )
        wins = after.memory.records.wins
        visit = Visit(short(call.session_id), after.step, first, request, wins, at_the_menu)
        return replace(
            self,
            memory=merged(self.memory, base, after.memory),
            shelf=self._shelved(call, before, after),
            visits=(visit, *(it for it in self.visits if it is not earlier))[:_VISITS_KEPT],
        )

    def keeping(self, call: Call, packed: Raw) -> "Household":
        new = KeptReply(short(call.request_id), short(call.session_id), call.at, packed)
        recent = (
            old
            for old in self.replies
            if old.session == new.session or new.at - old.at < STRAIGHT_BACK_SECONDS
        )
        return replace(self, replies=(new, *recent)[:_REPLIES_KEPT])

    def is_overtaken(self, call: Call, session: Session) -> bool:
        """Whether a later session has saved over this one's game, or taken it to another device."""
        if session.sitting is None:
            return False
        place = self._place(call, session.sitting)
        if place and place.session == short(call.session_id):
            return False
        # A game that was begun while storage was down never had a place to lose.
        return session.last_saved is None or (place is not None and place.at >= call.at)

    def _first_question(self, call: Call) -> Question:
        """Amazon may take "the chain game", at the menu, for the skill's name, and relaunch."""
        asked_at = self.visits[0].at_the_menu if self.visits else 0
        is_relaunch = call.heard is Signal.LAUNCH and 0 < call.at - asked_at <= _RELAUNCH_SECONDS
        return Question.CHAIN_GAME if is_relaunch else Question.GAME

    def _shelved(self, call: Call, before: Session, after: Session) -> tuple[Saved, ...]:
        sitting = after.sitting
        if sitting is None or (after.question is Question.RESUME and sitting == before.sitting):
            return self.shelf
        seed = sitting.game.seed
        was_playing = before.sitting if before.question is not Question.RESUME else None
        # A game that is resumed on another device moves there.
        moved = seed if was_playing is None or was_playing.game.seed != seed else None
        place = self._place(call, sitting)
        kept = [old for old in self.shelf if old is not place and old.sitting.game.seed != moved]
        if len(kept) >= _SHELF_SIZE:
            kept.remove(next((old for old in kept[::-1] if old.sitting.game.is_over), kept[-1]))
        return (Saved(short(call.device), short(call.session_id), call.at, sitting), *kept)

    def _place(self, call: Call, sitting: Sitting) -> Saved | None:
        device = short(call.device)
        mine = (saved for saved in self.shelf if saved.device == device)
        return next((saved for saved in mine if saved.sitting.game.kind == sitting.game.kind), None)

    def _nearest(self, call: Call) -> list[Saved]:
        device = short(call.device)
        return sorted(self.shelf, key=lambda saved: saved.device != device)

    def _is_open(self, sitting: Sitting) -> bool:
        game = sitting.game
        moved_on = game.is_for_one and game not in self.memory.solos
        return not game.is_over and not moved_on


def household_key(user_id: str) -> str:
    """Storage never holds Amazon's user id."""
    return digest(user_id)
