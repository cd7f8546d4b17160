"""Reads the examples, and makes of them the rows that each model learns from.

Each line of requests/COMMAND.txt is one way to say that command, and each line in talk/ is talk
that must change nothing. Ann, Ben, Cy and Di are at the table. X stands for a word or a pair.

Each random choice is seeded by its own line or pair, so that a new line changes no other row.
"""

from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from random import Random

from chain_game.language.acts import Command
from chain_game.language.en.learned import BLANK, SIDES, blanked, words_in
from chain_game.words import familiar
from chain_game.words.lexicon import is_combination

FOLDER = Path(__file__).with_name("examples")
SEATED = frozenset({"ann", "ben", "cy", "di"})

_BARE_ANSWERS = 2000
_GIVING_WAY = 0.15  # the share of talk that is also shown giving way to an answer
_STARTING_AFRESH = {"i", "we", "you", "that", "it", "like", "because"}

Row = tuple[list[str], Command]


def digest() -> str:
    files = sorted(FOLDER.glob("*/*.txt"))
    return sha256(repr([(it.stem, _lines(it)) for it in files]).encode()).hexdigest()[:16]


def examples() -> Iterator[tuple[str, Command]]:
    for file in sorted(FOLDER.glob("*/*.txt")):
        command = Command.TALK if file.parent.name == "talk" else Command(file.stem)
        yield from ((line, command) for line in _lines(file))


def command_rows() -> Iterator[Row]:
    """Bare words and pairs are answers too, so that "ice cream" can be told from "well done"."""
    pairs = _pairs()
    for line, command in examples():
        yield words_in(_filled(line, pairs)), command
    taken = {line for line, _ in examples()}
    like_a_request = [it for it in pairs if not taken.isdisjoint(it.split())]  # "truck stop"
    for pair in (*Random(1).sample(pairs, _BARE_ANSWERS), *like_a_request):
        for bare in (pair, Random(pair).choice(pair.split())):
            if bare not in taken:
                yield words_in(bare), Command.ANSWER


def offer_rows() -> Iterator[Row]:
    """Any pair or last word in other talk might be taken for a try, so each is shown as a blank."""
    pairs = _pairs()
    for line, command in examples():
        words = [BLANK if it == "x" else it for it in words_in(line)]
        if command is Command.ANSWER:
            yield words, command
            yield [*words_in(Random(line).choice(pairs)), *words], command  # an earlier try
        elif BLANK in words:
            yield words, Command.TALK
        else:
            inside = [" ".join(words[at : at + 2]) for at in range(len(words) - 1)]
            for tried in (*filter(is_combination, inside), *filter(familiar.holding, words[-1:])):
                if (rest := blanked(words, tried)) != [BLANK]:
                    yield rest, Command.TALK
            if command in (Command.TALK, Command.STUMPED) and Random(line).random() < _GIVING_WAY:
                yield [*words, BLANK], Command.ANSWER
                if _STARTING_AFRESH.intersection(words[:1]):
                    yield [BLANK, *words], Command.ANSWER
    luck = Random(1)
    for pair in luck.sample(pairs, _BARE_ANSWERS // 5):
        first, *_, last = words_in(f"{pair} {pair}")
        yield luck.choice(([first, last, BLANK], [BLANK, last, BLANK])), Command.ANSWER


def side_rows() -> Iterator[Row]:
    sides = {it: side for pair in SIDES for it, side in zip(pair, SIDES[0], strict=True)}
    return ((words_in(line), sides[command]) for line, command in examples() if command in sides)


def _lines(file: Path) -> list[str]:
    return [line for line in file.read_text(encoding="utf-8").splitlines() if line.strip()]


def _pairs() -> list[str]:
    return sorted({it.combination for it in familiar.everything()})


def _filled(line: str, pairs: list[str]) -> str:
    luck = Random(line)
    return " ".join(luck.choice(pairs) if word == "X" else word for word in line.split())
