"""Checks that a request was signed by Alexa, and lately."""

import base64
import posixpath
import re
import warnings
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import certifi
import requests
from cryptography import x509
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric import padding, rsa
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.utils import CryptographyDeprecationWarning
from cryptography.x509.verification import PolicyBuilder, Store, VerificationError
from werkzeug.exceptions import BadRequest

from chain_game.alexa.webservice import (
    AbstractVerifier,
    TimestampVerifier,
    VerificationException,
)

SIGNER = "echo-api.amazon.com"
CERTIFICATE_HOST = "https://s3.amazonaws.com"

# No escapes: "%2e%2e" would pass as a name here, and leave Amazon's folder at the download.
_CERTIFICATE_PATH = re.compile(r"/echo\.api/[\w./-]+", re.ASCII)
_DOWNLOAD_SECONDS = 2
_MOST_CHAIN_BYTES = 64 * 1024
_CHAINS_KEPT = 16

Download = Callable[[str], bytes]


def public_roots() -> list[x509.Certificate]:
    with warnings.catch_warnings():
        # A few old roots have a serial number of zero.
        warnings.simplefilter("ignore", CryptographyDeprecationWarning)
        return x509.load_pem_x509_certificates(Path(certifi.where()).read_bytes())


def download(url: str) -> bytes:
    """Raises OSError. Unlike the SDK's, it has a time limit and a size limit."""
    with requests.get(url, timeout=_DOWNLOAD_SECONDS, allow_redirects=False, stream=True) as reply:
        if reply.status_code != 200:
            raise OSError(f"status {reply.status_code}")
        chain: bytes = next(reply.iter_content(_MOST_CHAIN_BYTES), b"")
        return chain


def checks(roots: Sequence[x509.Certificate], download: Download) -> list[AbstractVerifier]:
    """Each raises BadRequest. The time stamp comes first, since it needs no download."""
    return [_Recent(), _Signed(roots, download)]


class _Recent(TimestampVerifier):
    def verify(self, *arguments: Any, **named: Any) -> None:
        try:
            super().verify(*arguments, **named)
        except VerificationException:
            raise BadRequest("The time stamp is over 150 s from this server's clock") from None


class _Signed(AbstractVerifier):
    """The SDK's RequestVerifier has no public way to limit its download or to choose its roots."""

    def __init__(self, roots: Sequence[x509.Certificate], download: Download) -> None:
        self._roots = Store(list(roots))
        self._download = download
        self._trusted_chain = lru_cache(_CHAINS_KEPT)(self._fetch_and_check)

    def verify(
        self, headers: dict[str, Any], serialized_request_env: str, deserialized_request_env: object
    ) -> None:
        sent = {name.lower(): value for name, value in headers.items()}
        url, signature = sent.get("signaturecertchainurl"), sent.get("signature-256")
        if url is not None and signature is not None:
            key, body = self._signer(url).public_key(), serialized_request_env.encode()
            if isinstance(key, rsa.RSAPublicKey):
                with suppress(InvalidSignature, ValueError):
                    key.verify(base64.b64decode(signature), body, padding.PKCS1v15(), SHA256())
                    return
        raise BadRequest("The signature is missing, or does not match the body")

    def _signer(self, url: str) -> x509.Certificate:
        chain = self._trusted_chain(_normalised(url))
        if datetime.now(UTC) > min(certificate.not_valid_after_utc for certificate in chain):
            self._trusted_chain.cache_clear()
            raise BadRequest("The certificate is not trusted: it has expired")
        return chain[0]

    def _fetch_and_check(self, url: str) -> list[x509.Certificate]:
        try:
            signer, *issuers = x509.load_pem_x509_certificates(self._download(url))
        except (OSError, ValueError) as error:
            raise BadRequest(f"The certificate could not be fetched: {error}") from None
        policy = PolicyBuilder().store(self._roots).build_server_verifier(x509.DNSName(SIGNER))
        try:
            chain = policy.verify(signer, issuers)
        except VerificationError as error:
            raise BadRequest(f"The certificate is not trusted: {error}") from None
        names = signer.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
        if SIGNER not in names.get_values_for_type(x509.DNSName):
            raise BadRequest(f"The certificate is not trusted: a wildcard is not {SIGNER}")
        return chain


def _normalised(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        is_amazons = f"{parts.scheme}://{parts.hostname}" == CERTIFICATE_HOST
        path = _CERTIFICATE_PATH.fullmatch(posixpath.normpath(parts.path))
        if is_amazons and parts.port in (None, 443) and path:
            return CERTIFICATE_HOST + path[0]
    raise BadRequest(f"The certificate URL is not under {CERTIFICATE_HOST}/echo.api/")
