"""The judge of The Chain Game: is this a new combination that links to the one before?"""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from chain_game.words.family_filter import between_masks, is_offensive, letters_joined
from chain_game.words.forms import key, key_of_words, words_of
from chain_game.words.lexicon import MOST_WORDS, Entry, find, is_word
from chain_game.words.links import Links
from chain_game.words.near import near_miss
from chain_game.words.readings import Reading, spoken, ways_to_say
from chain_game.words.sameness import same_word
from chain_game.words.sounds import frequency, homophones, sound_alike
from chain_game.words.tries import (
    adds_to,
    begins_with_a_word,
    is_sentence,
    may_be_try,
    tries_in,
    without_hesitations,
)

MAX_HEARD = 300  # characters: far more than fits in one listening window

_RULING = "this household's ruling"
_PLAYED = "this chain"
_MOST_TRIES = 3  # that are searched for a near miss, counting from the last
_LONGEST_ALLOWABLE = 8  # words
_CLEAR_WORD = 3.5  # on the Zipf scale: too common to turn up inside a garbled word by chance


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    UNSURE = "unsure"
    NO_LINK = "no_link"
    REPEATED = "repeated"
    UNKNOWN = "unknown"


class Doubt(StrEnum):
    """Why the judge is unsure."""

    LINK_ALONE = "link_alone"
    MISHEARD = "misheard"
    TABLE_TALK = "table_talk"
    TOO_LONG = "too_long"


class Judgement(NamedTuple):
    verdict: Verdict
    combination: str | None = None  # what the words were taken to be; never set when unsure
    link: str | None = None  # the linking word, as it stands in `combination`
    doubt: Doubt | None = None
    known_from: str | None = None
    allowable: str | None = None  # what the table would be allowing; never offensive

    @property
    def is_withheld(self) -> bool:
        """Whether the try was offensive or masked, so that nothing of it may be said or kept."""
        return self.doubt is Doubt.MISHEARD and self.allowable is None


_WITHHELD = Judgement(Verdict.UNSURE, doubt=Doubt.MISHEARD)  # recognisers turn "book" into worse


def judge(
    previous: str,
    heard: str,
    *,
    used: Iterable[str] = (),
    allowed: Iterable[str] = (),
    banned: Iterable[str] = (),
    spent_link: str | None = None,
    as_said: bool = False,
) -> Judgement:
    """Judge what was heard as an answer to `previous`. Any text gets a verdict.

    `used` were played in this chain. `allowed` and `banned` are a household's rulings, which
    beat the lexicon. `spent_link` is a word that may not be the link this turn. With `as_said`
    the words are believed: none is mended by sound, or doubted for being near something else.
    """
    if len(heard) > MAX_HEARD:
        return _unsure(Doubt.TOO_LONG)
    turn = _Turn(spoken(previous[:MAX_HEARD]), used, allowed, banned, spent_link, as_said)
    pieces = between_masks(heard)
    if len(pieces) == 1:
        return turn.judge(heard)
    judgements = map(turn.judge_exactly, reversed(pieces))
    return next(filter(None, judgements), _WITHHELD)


def _unsure(doubt: Doubt, words: Sequence[str] = ()) -> Judgement:
    text = " ".join(words)
    is_short = 0 < len(words) <= _LONGEST_ALLOWABLE
    is_allowable = is_short and not is_offensive(text, may_be_name=False)
    return Judgement(Verdict.UNSURE, doubt=doubt, allowable=text if is_allowable else None)


class _Found(NamedTuple):
    """A known combination, and where in the utterance it was."""

    start: int
    end: int
    judgement: Judgement


class _Turn:
    def __init__(
        self,
        previous: str,
        used: Iterable[str],
        allowed: Iterable[str],
        banned: Iterable[str],
        spent_link: str | None,
        as_said: bool,
    ) -> None:
        self._as_said = as_said
        self._links = Links(previous)
        self._spent = Links(spent_link or "")
        self._used = {key(played): played for played in (*used, previous)}
        self._allowed = {key(ruling): ruling for ruling in allowed}
        self._banned = {key(ruling): ruling for ruling in banned}
        self._most_words = max([MOST_WORDS, *(len(it.split()) for it in self._allowed)])

    def judge(self, heard: str) -> Judgement:
        reading, found = self._likeliest(heard)
        if accepted := _last_accepted(found):
            return accepted
        if not found:
            return self._judge_unknown(reading)
        # Players echo the card while they think, so a later try is the one they meant.
        last = found[-1]
        later = self._judge_unknown(reading, last.end)
        if later.link:
            return later
        judgement = later if later.doubt is Doubt.MISHEARD else last.judgement
        return self._judge_longer(reading, last) or judgement

    def judge_exactly(self, heard: str) -> Judgement | None:
        """A good answer among the words, which needs no mending."""
        return _last_accepted(self._likeliest(heard)[1])

    def _likeliest(self, heard: str) -> tuple[Reading, list[_Found]]:
        """Of the ways to say its figures, the first that known combinations account for best."""
        readings = [way.keeping(without_hesitations) for way in ways_to_say(heard)]
        found = [(reading, self._known_tries(reading)) for reading in readings]
        return max(found, key=lambda it: _fit(*it))

    def _known_tries(self, reading: Reading) -> list[_Found]:
        """The linking combinations that cover most words without overlapping."""
        words = reading.words
        best: list[list[_Found]] = [[]]  # for each length of the utterance's beginning
        for end in range(1, len(words) + 1):
            choices = []
            for start in range(max(end - self._most_words, 0), end):
                judgement = self._judge_known(words[start:end])
                if judgement and may_be_try(words, start, end) and reading.is_whole(start, end):
                    choices.append([*best[start], _Found(start, end, judgement)])
            best.append(max([*choices, best[-1]], key=_coverage))
        return best[-1]

    def _judge_longer(self, reading: Reading, found: _Found) -> Judgement | None:
        """The verdict on a try that only holds what was found: "classroom activity" is new."""
        known = reading.words[found.start : found.end]
        for attempt in self._tries(reading)[-1:]:
            if adds_to(known, attempt) and not is_sentence(attempt):
                is_clear = all(map(is_word, attempt))
                return self._refuse(attempt) if is_clear else self._judge_try(attempt, reading)
        return None

    def _judge_known(self, words: list[str]) -> Judgement | None:
        """The verdict on exactly these words, if they are a known combination with a link."""
        if len(words) == 1 and not self._links.holds(words[0]):
            words = self._links.unjoined(words[0]) or words
        if not any(map(self._links.holds, words)):
            return None
        for spelling in _spellings(words):
            entry = self._find(spelling)
            if (
                entry
                and self._links.within(entry.combination)
                and _is_fair_swap(words, spelling, entry)
            ):
                return self._rule(entry.combination, entry.known_from)
        return None

    def _find(self, words: list[str]) -> Entry | None:
        wanted = key_of_words(words)
        if " " not in wanted:
            return None
        entry = find(words)
        if entry and is_offensive(entry.combination):  # only its plural may be
            return None
        ruling = self._banned.get(wanted) or self._allowed.get(wanted)
        if ruling and not is_offensive(ruling):
            return Entry(entry.combination if entry else " ".join(words_of(ruling)), _RULING)
        if entry:
            return entry
        if wanted in self._used and not is_offensive(self._used[wanted]):
            return Entry(" ".join(words_of(self._used[wanted])), _PLAYED)
        return None

    def _rule(self, combination: str, known_from: str | None) -> Judgement:
        links = self._links.within(combination)
        fresh = [link for link in links if not self._spent.holds(link)]
        if self._is_repeat(combination):
            verdict = Verdict.REPEATED
        elif not fresh:
            verdict = Verdict.NO_LINK
        elif known_from is None or key(combination) in self._banned:
            verdict = Verdict.UNKNOWN
        else:
            verdict = Verdict.ACCEPTED
        link = next(iter(fresh + links), None)
        return Judgement(verdict, combination, link, None, known_from, combination)

    def _is_repeat(self, combination: str) -> bool:
        """In another form, or in a spelling that nobody can hear: "plane sailing"."""
        words = key(combination).split()
        return any(
            len(played) == len(words) and all(map(same_word, words, played))
            for played in map(str.split, self._used)
        )

    def _tries(self, reading: Reading, start: int = 0) -> list[list[str]]:
        if not reading.figures:
            return tries_in(reading.words[start:], self._links.holds)
        tries = tries_in(
            reading.in_units(start), lambda unit: any(map(self._links.holds, unit.split()))
        )
        return [" ".join(units).split() for units in tries]

    def _judge_unknown(self, reading: Reading, start: int = 0) -> Judgement:
        """The verdict on words among which is no known combination that links."""
        words, tries = reading.words[start:], self._tries(reading, start)
        if tries and words not in tries and len(words) <= MOST_WORDS and self._find(words):
            tries = [words]  # what looked like a filler was part of it: "wishing well"
        judgements = [self._judge_try(attempt, reading) for attempt in tries[-_MOST_TRIES:]]
        if not judgements:
            return _unsure(Doubt.TABLE_TALK, words)
        judgement = max(reversed(judgements), key=_weight)
        if judgement.doubt is Doubt.LINK_ALONE and begins_with_a_word(words):
            return self._refuse(words) if self._as_said else _unsure(Doubt.LINK_ALONE, words)
        return judgement

    def _judge_try(self, words: list[str], reading: Reading) -> Judgement:
        text = " ".join(words)
        if is_sentence(words) and not self._find(words):
            return _unsure(Doubt.TABLE_TALK, words)
        if is_offensive(text):
            return _WITHHELD
        if len(words) == 1 and self._links.has(text):
            return _unsure(Doubt.LINK_ALONE, words)
        joined = "".join(words)
        parts = self._links.unjoined(joined) if len(words) <= 2 else None
        if parts and not is_word(joined) and is_offensive(" ".join(parts)):
            return _WITHHELD
        if parts and is_word(joined) and words in ([joined], parts):
            return self._refuse(parts)  # a chance split, however like something it sounds
        if parts and words == [joined] and min(map(frequency, parts)) >= _CLEAR_WORD:
            words, text = parts, " ".join(parts)  # "firebanana"

        near = None if self._as_said else near_miss(words, self._links)
        if near and reading.figures_stay(words, near.combination.split()):
            mended = self._find(near.combination.split()) if near.certain else None
            if mended is None:
                return _unsure(Doubt.MISHEARD, words)
            return self._rule(mended.combination, mended.known_from)
        if entry := self._find(words):
            return self._rule(entry.combination, entry.known_from)
        if not all(map(is_word, words)):
            return self._refuse(words) if self._as_said else _unsure(Doubt.MISHEARD, words)
        if self._links.within(text) or (self._as_said and len(words) > 1):
            return self._refuse(words)
        return _unsure(Doubt.TABLE_TALK, words)

    def _refuse(self, words: list[str]) -> Judgement:
        combination = " ".join(words)
        if is_offensive(combination, may_be_name=False):
            return _WITHHELD
        return self._rule(combination, None)


def _last_accepted(tries: list[_Found]) -> Judgement | None:
    judgements = (found.judgement for found in reversed(tries))
    return next((it for it in judgements if it.verdict is Verdict.ACCEPTED), None)


def _coverage(tries: list[_Found]) -> tuple[int, int]:
    accepted = sum(found.judgement.verdict is Verdict.ACCEPTED for found in tries)
    return sum(found.end - found.start for found in tries), accepted


def _fit(reading: Reading, found: list[_Found]) -> tuple[bool, int, int]:
    covered, accepted = _coverage(found)
    left_over = len(reading.words) - covered if found else 0
    return bool(found), -left_over, accepted


def _weight(judgement: Judgement) -> tuple[bool, ...]:
    """Of several tries, the one to report: an answer with a link says more than chatter."""
    return (
        judgement.verdict is Verdict.ACCEPTED,
        judgement.link is not None or judgement.doubt is Doubt.MISHEARD,
        judgement.verdict is not Verdict.UNSURE,
        judgement.doubt is Doubt.LINK_ALONE,
    )


def _is_fair_swap(words: list[str], spelling: list[str], entry: Entry) -> bool:
    """A homophone must give a listed pair that sounds the same: "cruise" is no "crew cabin"."""
    if len(spelling) != len(words) or spelling == words:
        return True
    listed = entry.combination.split()
    sounds_right = len(listed) != len(words) or all(
        said == spelled or sound_alike(said, word)
        for said, spelled, word in zip(words, spelling, listed, strict=True)
    )
    return sounds_right and not entry.is_only_heard


def _spellings(words: list[str]) -> Iterator[list[str]]:
    """The words as written, then as they may have been meant: "t v show", "knight owl"."""
    yield words
    if (joined := letters_joined(words)) != words:
        yield joined
    if len(words) == 2:
        for place, word in enumerate(words):
            for other in homophones(word):
                yield [*words[:place], other, *words[place + 1 :]]
