"""Keeps other sites and floods away from the table, and its page away from other sites."""

from collections.abc import Collection
from ipaddress import ip_address

from flask import Flask, Response, request
from werkzeug.exceptions import Forbidden

from chain_game.web import refusals
from chain_game.web.rate_limit import RateLimit

MOST_REQUESTS = 1000  # a page that is listening sends 16 a second, and loading it takes about 40

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def refuse_strangers(names: Collection[str]) -> None:
    """Any site can point a name of its own at this machine, so only known names are answered."""
    host = request.host.lower()
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
    if not name or not (name in names or _is_address(name)):
        raise Forbidden("The table does not answer to that host name.")
    if request.origin not in (None, f"http://{host}", f"https://{host}"):
        raise Forbidden("The table answers only its own page.")


def limit_rate(app: Flask) -> None:
    limit = RateLimit(MOST_REQUESTS, "requests from one address")

    @app.before_request
    def refuse_floods() -> Response | None:
        refusal = limit.refusal(request.remote_addr)
        return refusals.as_json(refusal) if refusal else None


def confine(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
