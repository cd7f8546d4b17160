"""The SDK's web service classes, made importable. Import them from here and nowhere else.

They import certvalidator, whose oscrypto 1.3.0 crashes on OpenSSL 3.0.10 and later. A stand-in
takes its place, and `verifier` checks chains with cryptography instead. The stand-in refuses every
chain, so falling back on the SDK's own check by mistake would shut the door, not open it.
"""

import sys
from types import ModuleType
from typing import NoReturn

__all__ = [
    "VERIFY_SIGNATURE_APP_CONFIG",
    "VERIFY_TIMESTAMP_APP_CONFIG",
    "AbstractVerifier",
    "SkillAdapter",
    "TimestampVerifier",
    "VerificationException",
]


class _Unchecked(Exception):
    pass


def _refuse(*chain: object) -> NoReturn:
    raise _Unchecked("certvalidator is not in use")


def _stand_in(name: str, **contents: object) -> None:
    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(contents)


_stand_in("certvalidator", CertificateValidator=_refuse)
_stand_in("certvalidator.errors", PathError=_Unchecked, ValidationError=_Unchecked)

from ask_sdk_webservice_support.verifier import (  # noqa: E402
    AbstractVerifier,
    TimestampVerifier,
    VerificationException,
)
from flask_ask_sdk.skill_adapter import (  # noqa: E402
    VERIFY_SIGNATURE_APP_CONFIG,
    VERIFY_TIMESTAMP_APP_CONFIG,
    SkillAdapter,
)
