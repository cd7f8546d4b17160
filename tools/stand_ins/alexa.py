"""Alexa's side of the endpoint, for tests and benchmarks: an authority, a signer and a server.

Run as a script, this is `chain-game`, but for trusting only the root in the folder given first,
and reading certificates from there. It downloads nothing.
"""

import base64
import json
import os
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import padding, rsa

from chain_game import cli
from chain_game.alexa import verifier
from chain_game.alexa.skill import Json
from chain_game.devices.identity import LOCAL_SKILL_ID

CERTIFICATES = f"{verifier.CERTIFICATE_HOST}/echo.api/"


@dataclass(frozen=True)
class Holder:
    """A private key, with its certificate and those of its issuers."""

    key: rsa.RSAPrivateKey
    chain: tuple[x509.Certificate, ...]

    def pem(self) -> bytes:
        return b"".join(it.public_bytes(serialization.Encoding.PEM) for it in self.chain)

    def headers(self, body: bytes, url: str = f"{CERTIFICATES}signer.pem") -> dict[str, str]:
        signature = self.key.sign(body, padding.PKCS1v15(), hashes.SHA256())
        return {"SignatureCertChainUrl": url, "Signature-256": base64.b64encode(signature).decode()}


def issue(
    name: str, by: Holder | None, *, authority: bool = False, days: tuple[int, int] = (-1, 1)
) -> Holder:
    """A certificate that is good between these days from now. With no issuer, it signs itself."""
    key = rsa.generate_private_key(65537, 2048)
    signing_key = by.key if by else key
    subject = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, name)])
    begins, ends = (datetime.now(UTC) + timedelta(days=day) for day in days)
    usage = x509.KeyUsage(True, False, False, False, False, authority, authority, False, False)
    issuer = by.chain[0].subject if by else subject
    builder = (
        x509.CertificateBuilder(
            issuer, subject, key.public_key(), x509.random_serial_number(), begins, ends
        )
        .add_extension(x509.BasicConstraints(authority, None), critical=True)
        .add_extension(usage, critical=True)
        .add_extension(
            x509.AuthorityKeyIdentifier.from_issuer_public_key(signing_key.public_key()), False
        )
    )
    if not authority:
        builder = builder.add_extension(x509.SubjectAlternativeName([x509.DNSName(name)]), False)
    certificate = builder.sign(signing_key, hashes.SHA256())
    return Holder(key, (certificate, *(by.chain if by else ())))


def stamped(envelope: Json, seconds_from_now: float = 0) -> bytes:
    """A virtual Echo's clock runs ahead, and the server checks against the real one."""
    at = datetime.now(UTC) + timedelta(seconds=seconds_from_now)
    request = envelope["request"] | {"timestamp": at.strftime("%Y-%m-%dT%H:%M:%SZ")}
    return json.dumps(envelope | {"request": request}).encode()


class Server:
    """A real `chain-game serve` on loopback, with its games, certificates and log in `home`."""

    def __init__(self, home: Path, checkout: Path | None = None) -> None:
        """`checkout` is another copy of the project, to be run in place of this one."""
        self.home = home
        self._checkout = checkout
        self.port = 0
        root = issue("Test Root", None, authority=True)
        self.authority = issue("Test Authority", root, authority=True)
        self.signer = issue(verifier.SIGNER, self.authority)
        self.publish("root.pem", root.pem())
        self.publish("signer.pem", self.signer.pem())

    def publish(self, name: str, chain: bytes) -> str:
        (self.home / name).write_bytes(chain)
        return CERTIFICATES + name

    @contextmanager
    def running(self, *options: str, skill_id: str = LOCAL_SKILL_ID) -> Iterator["Server"]:
        inherited = {it: os.environ[it] for it in os.environ if not it.startswith("CHAIN_GAME_")}
        settings = {"CHAIN_GAME_HOME": str(self.home), "CHAIN_GAME_SKILL_ID": skill_id}
        script = Path(__file__)
        if self._checkout:
            script = self._checkout / "tools/stand_ins" / script.name
            settings["PYTHONPATH"] = str(self._checkout / "skill")
        command = [sys.executable, str(script), str(self.home), "serve", "--port=0", *options]
        with (
            (self.home / "log").open("a") as log,
            subprocess.Popen(
                command, env=inherited | settings, stdout=subprocess.PIPE, stderr=log, text=True
            ) as process,
        ):
            try:
                assert process.stdout
                if not (greeting := process.stdout.readline()):
                    raise RuntimeError(f"The server did not start:\n{self.log()}")
                self.port = urlsplit(greeting.split()[-1]).port or 0
                yield self
            finally:
                process.terminate()

    def log(self) -> str:
        return (self.home / "log").read_text()

    def post(self, body: bytes | Iterator[bytes], headers: Mapping[str, str]) -> tuple[int, Json]:
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=30)) as connection:
            connection.request("POST", "/", body, {"Content-Type": "application/json", **headers})
            reply = connection.getresponse()
            return reply.status, json.load(reply)

    def ask(self, envelope: Json) -> Json:
        """The skill's answer to a signed request: what a virtual Echo calls."""
        body = stamped(envelope)
        status, answer = self.post(body, self.signer.headers(body))
        if status != 200:
            raise RuntimeError(f"{status}: {answer}")
        return answer


def _read_certificate(home: Path, url: str) -> bytes:
    with (home / "fetched").open("a") as fetched:
        print(url, file=fetched)
    return (home / url.rpartition("/")[2]).read_bytes()


def _read_roots(home: Path) -> list[x509.Certificate]:
    return x509.load_pem_x509_certificates((home / "root.pem").read_bytes())


def _main(home: Path, arguments: Sequence[str]) -> int:
    # These are pickled on their way to the workers.
    verifier.download = partial(_read_certificate, home)
    verifier.public_roots = partial(_read_roots, home)
    return cli.main(arguments)


if __name__ == "__main__":
    sys.exit(_main(Path(sys.argv[1]), sys.argv[2:]))
