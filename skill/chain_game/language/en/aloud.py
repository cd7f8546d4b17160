"""Marks the words in her speech that a voice would get wrong: names, and words with two sounds."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby

from msgspec import Struct

from chain_game.language.en.spoken_names import RESPELLED, WORD, spoken_name
from chain_game.language.en.two_sounds import SENSES, Sense
from chain_game.language.speech import Part, Pronounced, Speech


class Diction(Struct, frozen=True):
    names: Mapping[str, str]  # how each is said
    distinctions: Mapping[str, str]  # what follows those that sound alike
    in_play: str  # the words on the table, which tell the sense of one that is said alone
    is_american: bool

    def mark(self, speech: Speech) -> Speech:
        marked: list[Part] = []
        for is_text, parts in groupby(speech, lambda it: isinstance(it, str)):
            run = tuple(parts)
            marked += filter(None, self._marked("".join(map(str, run)))) if is_text else run
        return tuple(marked)

    def _marked(self, text: str) -> Iterator[Part]:
        # The longest name goes first, so that Mary Jane is not taken for Mary.
        names = sorted((it for it in self.names if it in text), key=len, reverse=True)
        is_special = any(self.names[it] != it or it in self.distinctions for it in names)
        if not is_special and _is_plain(text):
            yield text
            return
        done = 0
        for found in re.finditer(WORD, text):
            start, written = found.start(), found[0]
            if start < done:
                continue
            if name := next((it for it in names if _stands_at(it, text, start)), None):
                yield from (text[done:start], _as_said(name, self.names[name]))
                yield f" {self.distinctions[name]}" if name in self.distinctions else ""
                done = start + len(name)
            elif (part := self._word(written, text[:start], text[found.end() :])) != written:
                yield from (text[done:start], part)
                done = found.end()
        yield text[done:]

    def _word(self, written: str, before: str, after: str) -> Part:
        if (word := written.lower()) not in SENSES:
            return _as_said(written, spoken_name(written))
        sense = _sense(word, before, after)
        if not sense and not re.match(r"\s+(?!blank)\w", after) and word in self.in_play.split():
            before, _, after = f" {self.in_play} ".partition(f" {word} ")
            sense = _sense(word, before, after)
        if not sense:
            return written
        ipa = sense.american if self.is_american else sense.british
        return Pronounced(written, sense.respelling, ipa)


def _is_plain(text: str) -> bool:
    """Most of what she says is, and this is far quicker than going word by word."""
    words = re.findall("[a-z]+", text.lower())
    return text.isascii() and SENSES.keys().isdisjoint(words) and RESPELLED.keys().isdisjoint(words)


def respelling_of(ipa: str) -> str:
    senses = (it for senses in SENSES.values() for it in senses)
    return next(it.respelling for it in senses if ipa in (it.american, it.british))


def _as_said(written: str, said: str) -> Part:
    return written if said == written else Pronounced(written, said)


def _stands_at(name: str, text: str, start: int) -> bool:
    return text.startswith(name, start) and not re.match(WORD, text[start + len(name) :])


def _sense(word: str, before: str, after: str) -> Sense | None:
    """A chain is read as a list, so commas are passed over. The pair that ends here comes first."""
    said = f" {before} _ {after} ".lower().replace(",", " ").replace("-", " ")
    said = re.sub(r"\s+", " ", re.sub(r"[.:;!?]", " . ", said))
    fitting = [
        (pair.startswith(word), sense)
        for sense in SENSES[word]
        for pair in sense.pairs.split(", ")
        if any(_with_a_gap(pair, word) + ending in said for ending in (" ", "s "))
    ]
    return min(fitting)[1] if fitting else None


def _with_a_gap(pair: str, word: str) -> str:
    return f" {pair} ".replace(f" {word} ", " _ ").rstrip()
