"""Writes interaction_model/<locale>.json for every locale."""

import json
import re
from pathlib import Path

from chain_game.alexa.model import LOCALES, interaction_model

FOLDER = Path(__file__).parents[2] / "interaction_model"


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for locale in LOCALES:
        text = json.dumps(interaction_model(locale), indent=2)
        # One line for each of the thousands of slot values keeps the files small and diffs short.
        text = re.sub(r'\{\s+"name": \{\s+("value": ".*")\s+\}\s+\}', r'{"name": {\1}}', text)
        (folder / f"{locale}.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    write(FOLDER)
