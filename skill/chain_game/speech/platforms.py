"""The computers for which the libraries of the extra `voice` are not published."""

import platform
import sys
import sysconfig

_OLDEST_MACOS = 13


def without_voice() -> str | None:
    """What this computer is, if it is one of them."""
    built_for, release = sysconfig.get_platform(), platform.mac_ver()[0]
    if release and int(release.partition(".")[0]) < _OLDEST_MACOS:
        return f"macOS before version {_OLDEST_MACOS}"
    if built_for == "win-arm64":
        return "Windows on Arm"
    return "a 32-bit system" if sys.maxsize < 2**32 else None
