"""Records the outputs afresh from the stored steps, and prints what changed.

PYTHONPATH=tests python -m recorded.record [--dry-run] [--add FILE]
"""

import argparse
import json
import logging
from difflib import unified_diff
from pathlib import Path

from house import read_lines, write_lines
from recorded.conversations import RECORDING, play, printed


def transcript(conversation):
    turns = zip(conversation["steps"], conversation.get("outputs", ()), strict=False)
    return [line for turn in turns for line in printed(*turn)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dry-run", action="store_true", help="print the changes, and keep none")
    parser.add_argument("--add", type=Path, help="a JSON list of new conversations")
    arguments = parser.parse_args()
    logging.disable(logging.WARNING)  # each outage logs one

    conversations = read_lines(RECORDING)
    if arguments.add:
        conversations += json.loads(arguments.add.read_text(encoding="utf-8"))
    changed = 0
    for conversation in conversations:
        name, before = conversation["name"], transcript(conversation)
        conversation["outputs"] = list(play(conversation))
        if diff := list(unified_diff(before, transcript(conversation), name, name, lineterm="")):
            print(*diff, sep="\n")
            changed += 1
    print(f"{changed} of {len(conversations)} conversations changed")
    if not arguments.dry_run:
        write_lines(RECORDING, conversations)


if __name__ == "__main__":
    main()
