"""`replace` for frozen structs, with its arguments checked: mypy knows only the standard one."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dataclasses import replace
else:
    from msgspec.structs import replace

__all__ = ["replace"]
