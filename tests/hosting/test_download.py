"""The certificate download, which the other tests replace, against a host of our own."""

import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from chain_game.alexa.verifier import download, public_roots

PAGES = {
    "/chain": (200, b"chain" * 1000),
    "/long": (200, b"x" * 100_000),
    "/moved": (302, b""),
    "/absent": (404, b"absent"),
    "/cut": (200, b"cha"),
}


class Pages(BaseHTTPRequestHandler):
    def do_GET(self):
        status, body = PAGES[self.path]
        self.send_response(status)
        self.send_header("Location", "/chain")
        self.send_header("Content-Length", str(len(body) + (self.path == "/cut")))
        self.end_headers()
        self.wfile.write(body)


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture(scope="module")
def host():
    with ThreadingHTTPServer(("127.0.0.1", 0), Pages) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_chain_is_read_up_to_a_limit(host):
    assert download(f"{host}/chain") == b"chain" * 1000
    assert len(download(f"{host}/long")) == 64 * 1024


@pytest.mark.parametrize("page", ["/moved", "/absent"])
def test_redirects_and_errors_are_refused(host, page):
    with pytest.raises(OSError, match=f"status {PAGES[page][0]}"):
        download(host + page)


def test_a_reply_that_is_cut_off_is_refused(host):
    with pytest.raises(OSError, match="IncompleteRead"):
        download(f"{host}/cut")


def test_a_silent_host_is_given_up_on():
    with (
        socket.create_server(("127.0.0.1", 0)) as silent,
        pytest.raises(OSError, match="timed out"),
    ):
        download(f"http://127.0.0.1:{silent.getsockname()[1]}/")


def test_amazons_root_is_among_the_public_ones():
    assert any("CN=Amazon Root CA 1" in it.subject.rfc4514_string() for it in public_roots())
