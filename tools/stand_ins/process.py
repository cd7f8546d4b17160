"""The skill in a forked process, on SQLite, where it can be killed and its storage can fail."""

import logging
import os
import signal
import sys
import time
from collections.abc import Callable
from enum import Enum, auto
from itertools import count
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from random import Random
from typing import NoReturn, cast

from chain_game.alexa.settings import Settings
from chain_game.alexa.skill import Json, Skill
from chain_game.host.saving.store import Store, StoreError

_CALLS_IN_A_TURN = 8000  # and returns, roughly
_SECONDS_IN_A_TURN = 0.004


class Health(Enum):
    UP = auto()
    DOWN = auto()
    UNCONFIRMED = auto()  # a write lands, and then times out


class Process:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.health = Health.UP
        self.start()

    def start(self) -> None:
        self._pipe, its_end = Pipe()
        self._pid = os.fork()
        if not self._pid:
            self._pipe.close()
            _serve(self.settings, its_end)
        its_end.close()

    def invoke(self, request: Json) -> Json:
        self._pipe.send((request, self.health, None))
        response: Json = self._pipe.recv()
        return response

    def die_over(self, request: Json, rng: Random) -> Json | None:
        """SIGKILL comes from outside, or after some calls. The answer may get out first."""
        from_outside, when = rng.random() < 0.5, rng.random()
        fuse = None if from_outside else int(when * _CALLS_IN_A_TURN)
        self._pipe.send((request, self.health, fuse))
        if from_outside:
            time.sleep(when * _SECONDS_IN_A_TURN)
        else:
            self._pipe.poll(None)
        self.kill()
        try:
            return cast(Json, self._pipe.recv())
        except (EOFError, OSError):
            return None

    def kill(self) -> None:
        os.kill(self._pid, signal.SIGKILL)
        os.waitpid(self._pid, 0)


class _Ailing:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.health = Health.UP

    def __getattr__(self, method: str) -> Callable[..., object]:
        def call(*arguments: object) -> object:
            if self.health is Health.DOWN:
                raise StoreError("down")
            answer = getattr(self._store, method)(*arguments)
            if self.health is Health.UNCONFIRMED and method in ("save", "add_result"):
                raise StoreError("timed out")
            return answer

        return call


def _serve(settings: Settings, pipe: Connection) -> NoReturn:
    try:
        logging.disable(logging.WARNING)  # each outage logs one
        store = _Ailing(settings.open_store())
        skill = Skill(settings, cast(Store, store))
        while True:
            request, store.health, fuse = pipe.recv()
            if fuse is not None:
                _die_after(fuse)
            pipe.send(skill.invoke(request))
    finally:
        os._exit(1)


def _die_after(fuse: int) -> None:
    calls = count()

    def burn(*_: object) -> None:
        if next(calls) == fuse:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.setprofile(burn)
