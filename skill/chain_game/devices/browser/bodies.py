"""Reading a request, and writing its answer."""

from typing import Annotated, TypeVar

import msgspec
from flask import Response, request
from msgspec import Meta, Struct
from werkzeug.exceptions import BadRequest, UnsupportedMediaType

MOST_CHARACTERS = 1000
UNKEPT = {"Cache-Control": "no-store"}

Words = Annotated[str, Meta(min_length=1, max_length=MOST_CHARACTERS)]

_Body = TypeVar("_Body", bound=Struct)


def body(kind: type[_Body]) -> _Body:
    if not request.is_json:  # which no other site's form can send
        raise UnsupportedMediaType("Send application/json.")
    try:
        return msgspec.json.decode(request.get_data(), type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise BadRequest(str(error)) from error


def query(kind: type[_Body]) -> _Body:
    try:
        return msgspec.convert(request.args.to_dict(), kind, strict=False)
    except msgspec.ValidationError as error:
        raise BadRequest(str(error)) from error


def as_json(value: object) -> Response:
    return Response(msgspec.json.encode(value), headers=UNKEPT, mimetype="application/json")
