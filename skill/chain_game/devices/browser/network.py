"""Where phones reach the table. Unless --host says otherwise, it listens only while they may."""

import socket
import threading
from collections.abc import Callable
from ipaddress import IPv4Address
from typing import Any

import ifaddr
from uvicorn import Server
from werkzeug.exceptions import ServiceUnavailable

from chain_game.web.connections import Connections, listen

EVERY_ADDRESS = ("", "0.0.0.0", "::")
PHONES_ONLY = "chain_game.phones_only"  # in the environ of a request that came through a Door

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale")
_NO_NETWORK = (
    "This computer is on no home network. Join the phones' Wi-Fi, "
    "or start the table with --host and an address that they can reach."
)


def home_address() -> str | None:
    """This computer's likeliest address on the home network. It is never a public one."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not it.ip.startswith("192.168."), it.ip)
        for adapter in ifaddr.get_adapters()
        for it in adapter.ips
        if isinstance(it.ip, str) and _is_of_a_home(IPv4Address(it.ip))
    ]
    return min(found)[-1] if found else None


def _is_of_a_home(address: IPv4Address) -> bool:
    return not (address.is_global or address.is_loopback or address.is_link_local)


class Door:
    """`host` is the one that was asked for, if any. Phones then use the table's own socket."""

    def __init__(self, host: str | None, port: int) -> None:
        self.app: Callable[..., Any]
        self._host, self._port = host, port
        self._serving: tuple[Server, Connections, threading.Thread] | None = None

    def address(self) -> str | None:
        return home_address() if self._host is None or self._host in EVERY_ADDRESS else self._host

    def open(self) -> str:
        """Gives the URL of its root."""
        if (address := self.address()) is None:
            raise ServiceUnavailable(_NO_NETWORK)
        if self._host is not None:
            return f"http://{f'[{address}]' if ':' in address else address}:{self._port}/"
        listener, url = self._listen(address)
        connections = Connections(lambda: self._answer, listener)
        server = Server(connections.config)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        self._serving = server, connections, thread
        return url

    def close(self) -> None:
        if self._serving:
            (server, connections, thread), self._serving = self._serving, None
            server.should_exit = connections.is_closing = True
            thread.join(1)  # not for ever, since a phone's request may be waiting for this one

    def _listen(self, address: str) -> tuple[socket.socket, str]:
        """The table's own port is tried first, so that one rule in a firewall is enough."""
        for port in (self._port, 0):
            try:
                return listen(address, port)
            except OSError as error:
                reason = error.strerror
        raise ServiceUnavailable(f"The table cannot listen on {address}: {reason}.")

    def _answer(self, environ: dict[str, Any], start_response: Any) -> Any:
        return self.app({**environ, PHONES_ONLY: True}, start_response)
