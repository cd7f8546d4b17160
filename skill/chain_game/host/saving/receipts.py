"""What it takes to know a repeated request, and to answer it alike.

Most replies depend only on the session and the words, so they are simply worked out again. Only
those that depended on storage are kept.
"""

from functools import lru_cache
from hashlib import sha256

from msgspec import Raw

from chain_game.games.frozen import Plain
from chain_game.host.message import Message


class Visit(Plain, frozen=True):
    """How far one session had got when it was last saved."""

    session: str
    step: int
    first_request: str
    last_request: str
    wins: dict[str, int] = {}  # those that this save adds, in case it seems to fail
    at_the_menu: int = 0  # when it was asked which game, if that is where it stands

    def has_seen(self, message: Message) -> bool:
        if short(message.request_id) in (self.first_request, self.last_request):
            return True
        is_mine = self.session == short(message.session_id)
        return is_mine and message.session is not None and message.session.step + 1 < self.step


class KeptReply(Plain, frozen=True):
    request: str
    session: str
    at: int
    packed: Raw  # parsed only if the request does come again


def digest(identifier: str) -> str:
    return sha256(identifier.encode(errors="replace")).hexdigest()[:32]


@lru_cache(maxsize=256)
def short(identifier: str) -> str:
    """Enough to tell one household's devices, sessions and requests apart."""
    return digest(identifier)[:10]
