"""Keys that can be typed but not guessed, and a limit on trying."""

import secrets
from hashlib import sha256

from chain_game.web.rate_limit import RateLimit

MOST_WRONG_TRIES = 10

_LETTERS = "abcdefghjkmnpqrstuvwxyz"  # none that looks like a digit


def new_key() -> str:
    """Sixteen letters, in fours, are 72 bits."""
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(4)) for _ in range(4))


def digest(text: str) -> str:
    """In letters, so that nothing sent to a screen can be taken for a wager."""
    hashed = sha256(text.encode(errors="replace")).digest()
    return "".join(_LETTERS[it % len(_LETTERS)] for it in hashed)


class Lock:
    def __init__(self) -> None:
        self._wrong_tries = RateLimit(MOST_WRONG_TRIES, "wrong keys from one address")

    def opens(self, tried: str, key: str | None, client: str | None) -> bool:
        """Past the limit even the right key is refused, or the refusal would tell them apart."""
        is_right = key is not None and secrets.compare_digest(_plain(tried), _plain(key))
        if refusal := self._wrong_tries.refusal(client, counts=not is_right):
            raise refusal
        return is_right


def _plain(key: str) -> str:
    return digest(key.lower().replace("-", ""))
