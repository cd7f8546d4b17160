"""What the last deployment left in `.ask/`, which the next one must not undo.

The ASK CLI uploads the manifest before it updates the stack, so a manifest written afresh with no
endpoint would take a working skill off the air.
"""

import json
from pathlib import Path

import msgspec
from msgspec import Struct

_FOLDER = Path(__file__).parents[2] / ".ask"
_CHOICES = _FOLDER / "chain-game.json"


class Choices(Struct, frozen=True):
    privacy_url: str | None = None
    endpoint: str | None = None  # the deployer's own server, in place of Lambda
    certificate: str = "Trusted"


def choices() -> Choices:
    if not _CHOICES.exists():
        return Choices()
    return msgspec.json.decode(_CHOICES.read_bytes(), type=Choices)


def remember(choices: Choices) -> None:
    _FOLDER.mkdir(exist_ok=True)
    _CHOICES.write_bytes(msgspec.json.encode(choices))


def function_arn() -> str | None:
    """None until a stack has been made."""
    try:
        states = json.loads((_FOLDER / "ask-states.json").read_text(encoding="utf-8"))
        deployer = states["profiles"]["default"]["skillInfrastructure"]["@ask-cli/cfn-deployer"]
        outputs = deployer["deployState"]["default"]["outputs"]
    except (FileNotFoundError, KeyError):
        return None
    return next((it["OutputValue"] for it in outputs if it["OutputKey"] == "SkillEndpoint"), None)
