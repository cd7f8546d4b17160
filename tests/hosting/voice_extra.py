"""What the extra `voice` brings, read from pyproject.toml so that a new library is not missed."""

import re
import tomllib
from importlib.metadata import packages_distributions

from tools.deploy.build_lambda import ROOT


def name_of(requirement):
    return re.split(r"[^\w-]", requirement)[0].replace("_", "-").lower()


_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
VOICE_LIBRARIES = set(map(name_of, _PROJECT["optional-dependencies"]["voice"]))
VOICE_MODULES = {
    module
    for module, libraries in packages_distributions().items()
    if VOICE_LIBRARIES & set(map(name_of, libraries)) and module != "__pycache__"
}
