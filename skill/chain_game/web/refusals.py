"""A refused request's answer."""

from flask import Response, jsonify
from werkzeug.exceptions import HTTPException


def as_json(refusal: HTTPException) -> Response:
    """It keeps the refusal's own headers, such as Retry-After."""
    response = jsonify(error=refusal.description)
    response.status_code = refusal.code or 400
    response.headers.extend(it for it in refusal.get_headers() if it[0] != "Content-Type")
    return response
