"""The skill's entry point on AWS Lambda."""

import gc
from pathlib import Path

gc.disable()  # what imports make is kept, so searching it for garbage only lengthens a cold start

from msgspec.structs import replace

from chain_game.alexa.settings import Settings
from chain_game.alexa.skill import Json, Skill


def _bundled(name: str) -> Path | None:
    """A family's own file, if the zip was built with one."""
    path = Path(__file__).with_name(name)
    return path if path.exists() else None


_settings = Settings.from_environment()
_skill = Skill(
    replace(
        _settings,
        deck=_settings.deck or _bundled("deck.txt"),
        chains=_settings.chains or _bundled("chains.txt"),
    )
)
gc.freeze()
gc.enable()


def lambda_handler(event: Json, context: object) -> Json:
    return _skill.invoke(event)
