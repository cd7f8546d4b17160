"""Records one transcript afresh, and prints what changed.

PYTHONPATH=tests python -m transcripts.record NAME

It takes one name on purpose: each change is to be read before it is accepted.
"""

import argparse
import logging

from transcripts.player import TRANSCRIPTS, difference, play


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=TRANSCRIPTS, metavar="NAME")
    name = parser.parse_args().name
    logging.disable(logging.WARNING)  # each outage logs one

    recorded = TRANSCRIPTS[name].read_text(encoding="utf-8")
    now = play(recorded)
    TRANSCRIPTS[name].write_text(now, encoding="utf-8")
    print(difference(name, recorded, now) or f"{name} has not changed")


if __name__ == "__main__":
    main()
