"""Whatever comes back when Amazon is asked for a time zone, the launch goes on without one."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from chain_game.alexa import time_zone
from chain_game.alexa.envelope import checked
from chain_game.devices.echo import Device, Echo

OK = b"HTTP/1.1 200 OK\r\n"
REPLIES = {
    "whole": (OK + b'\r\n"Asia/Kolkata"', 330),
    "cut off in a chunk": (OK + b'Transfer-Encoding: chunked\r\n\r\ne\r\n"Asia', None),
    "cut off in the body": (OK + b'Content-Length: 14\r\n\r\n"Asia', None),
    "cut off in the status": (b"HTT", None),
    "too many headers": (OK + b"A: b\r\n" * 200 + b"\r\n", None),
    "nothing": (b"", None),
    "a folder of zones": (OK + b'\r\n"Asia"', None),
    "no zone": (OK + b'\r\n"__init__/Kolkata"', None),
}


@pytest.mark.parametrize(("reply", "minutes"), REPLIES.values(), ids=REPLIES)
def test_only_a_whole_reply_gives_a_zone(monkeypatch, reply, minutes):
    class Amazon(BaseHTTPRequestHandler):
        def do_GET(self):
            self.wfile.write(reply)

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(time_zone, "_PATIENCE_SECONDS", 30)
    request = Echo(lambda _: {"response": {}}, Device()).launch().request
    with HTTPServer(("127.0.0.1", 0), Amazon) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        endpoint = f"http://127.0.0.1:{server.server_port}"
        request["context"]["System"]["apiEndpoint"] = endpoint
        assert time_zone.utc_offset("ask", checked(request), [endpoint]) == minutes
