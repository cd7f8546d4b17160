"""Keeps other sites, other computers and floods from the table, and its page from other sites."""

from collections.abc import Collection
from ipaddress import ip_address

from flask import Flask, Response, redirect, request
from werkzeug.exceptions import Forbidden
from werkzeug.wrappers import Response as AnyResponse

from chain_game.devices.browser.keys import Lock
from chain_game.devices.browser.network import PHONES_ONLY
from chain_game.web import refusals
from chain_game.web.rate_limit import RateLimit

MOST_REQUESTS = 1000  # a page that is listening sends 16 a second, and loading it takes about 40

_COOKIE = "table"
_NEEDS_KEY = "Another device needs the address with the key, which the table's terminal printed."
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


def require_key(app: Flask, key: str, but_for: str) -> None:
    """The blueprint `but_for` has a key of its own, and the page's files are no secret."""
    lock = Lock()

    @app.before_request
    def refuse_other_computers() -> AnyResponse | None:
        if request.blueprint == but_for or request.endpoint == "static":
            return None
        if request.environ.get(PHONES_ONLY):
            raise Forbidden("This address is for phones. Scan the code on the table.")
        given, client = request.args.get("key"), request.remote_addr
        if not given and client in ("127.0.0.1", "::1", request.environ["SERVER_NAME"]):
            return None
        tried = given or request.cookies.get(_COOKIE)
        if not tried or not lock.opens(tried, key, client):
            raise Forbidden(_NEEDS_KEY)
        if not given:
            return None
        response = redirect("./")  # so that the key is not left on the screen
        response.set_cookie(_COOKIE, key, httponly=True, samesite="Lax")
        return response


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
