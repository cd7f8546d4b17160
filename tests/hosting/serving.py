import threading
from contextlib import contextmanager

from uvicorn import Server

from chain_game.web.connections import Connections, listen


@contextmanager
def in_a_thread(app):
    """Serves as the commands do, and gives the port."""
    listener, _ = listen("127.0.0.1", 0)
    port = listener.getsockname()[1]
    server = Server(Connections(lambda: app, listener).config)
    thread = threading.Thread(target=server.run, args=([listener],))
    thread.start()
    try:
        yield port
    finally:
        server.should_exit = True
        thread.join()
