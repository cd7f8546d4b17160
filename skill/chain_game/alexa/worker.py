"""A gunicorn worker that serves through waitress. Gunicorn's own give a slow client a thread."""

import os

from gunicorn.workers.base import Worker

from chain_game.web.connections import Connections


class WaitressWorker(Worker):  # type: ignore[misc]
    def run(self) -> None:
        (listener,) = self.sockets
        connections = Connections(self.wsgi, listener.sock)
        while self.alive and os.getppid() == self.ppid:
            self.notify()
            connections.step()
        connections.finish()
