"""Clients that connect and then dawdle hold up nobody, on either server."""

import socket
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from flask import Flask

from chain_game.alexa.endpoint import MOST_BODY_BYTES
from chain_game.devices.browser.app import MOST_AUDIO_BYTES
from chain_game.devices.browser.own_words import MOST_LIST_BYTES
from chain_game.web import connections
from chain_game.web.connections import KEPT_BODY_BYTES, MOST_WAITING
from hosting.serving import in_a_thread

POST = b"POST / HTTP/1.1\r\nHost: localhost\r\n"
DAWDLING = {
    "silent": b"",
    "half a header": POST + b"Content-",
    "half a body": POST + b"Content-Length: 100\r\n\r\n{",
    "half a chunk": POST + b"Transfer-Encoding: chunked\r\n\r\n64\r\n{",
}


@contextmanager
def running(*options):
    command = [sys.executable, "-m", "chain_game", *options, "--port=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            greeting = process.stdout.readline().split()
            yield urlsplit(next(it for it in greeting if it.startswith("http://"))).port
        finally:
            process.terminate()


@pytest.fixture(params=["serve --dev --workers=1", "table --no-browser --browser-speech"])
def port(request):
    with running(*request.param.split()) as port:
        yield port


@pytest.fixture
def connect(port):
    with ExitStack() as clients:

        def connect(sending):
            client = clients.enter_context(socket.create_connection(("127.0.0.1", port), 60))
            client.sendall(sending)
            return client

        yield connect


def status(port):
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request("GET", "/")
        return connection.getresponse().status


def is_waiting(client):
    client.setblocking(False)
    try:
        client.recv(1)
    except BlockingIOError:
        return True
    except ConnectionError:
        pass
    return False


def test_others_are_served_while_slow_clients_still_wait(port, connect):
    slow = [connect(sending) for sending in DAWDLING.values() for _ in range(40)]
    assert status(port) == 200
    assert all(map(is_waiting, slow))


def test_when_there_are_too_many_the_longest_silent_make_room(port, connect):
    slow = [connect(b"") for _ in range(MOST_WAITING + 150)]
    assert status(port) == 200
    assert [is_waiting(it) for it in slow] == [False] * 151 + [True] * (MOST_WAITING - 1)


def test_a_client_that_never_finishes_its_request_is_let_go(monkeypatch):
    monkeypatch.setattr(connections, "IDLE_SECONDS", 0.5)
    with in_a_thread(Flask(__name__)) as port, ExitStack() as clients:
        slow = []
        for sending in DAWDLING.values():
            slow.append(clients.enter_context(socket.create_connection(("127.0.0.1", port), 60)))
            slow[-1].sendall(sending)
        assert [it.recv(1) for it in slow] == [b""] * len(DAWDLING)


def test_a_second_address_opens_and_closes_while_the_first_is_served():
    app = Flask(__name__)
    app.get("/")(lambda: "here")
    with in_a_thread(app) as first:
        with in_a_thread(app) as second:
            assert (status(first), status(second)) == (200, 200)
        assert status(first) == 200
        with pytest.raises(ConnectionRefusedError):
            status(second)


def test_a_chunks_header_cannot_grow_without_end(connect):
    client = connect(POST + b"Transfer-Encoding: chunked\r\n\r\n" + b"1" * (64 * 1024 + 1))
    assert client.recv(100).split()[1] == b"400"


def test_a_body_that_was_cut_short_is_too_large_for_either_application():
    assert max(MOST_BODY_BYTES, MOST_AUDIO_BYTES, MOST_LIST_BYTES) < KEPT_BODY_BYTES
