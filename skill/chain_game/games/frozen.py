"""Frozen structs, and a `replace` whose arguments mypy checks: it knows only the standard one."""

from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    from dataclasses import replace
else:
    from msgspec.structs import replace

__all__ = ["Plain", "replace"]


class Plain(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What is stored as JSON. Defaults are left out, so changing one needs a new format."""
