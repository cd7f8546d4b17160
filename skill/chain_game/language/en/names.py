"""Players' names: hearing one or a list of them, and matching one that is mentioned later."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from chain_game.games.seats import ALEXA
from chain_game.language.acts import Who
from chain_game.language.en.amounts import is_a_count, number_in
from chain_game.language.en.tokens import FAMILY
from chain_game.language.grammar import Tokens, bare, word_set, written
from chain_game.words.family_filter import is_offensive
from chain_game.words.forms import words_of
from chain_game.words.lexicon import is_word
from chain_game.words.sounds import frequency, sound_alike

LONGEST_NAME = 30
UNNAMED = ""
MYSELF = "me"  # in a line-up, until she has asked who that is

_MOST_WORDS = 3
_LONGEST_SLOT = 30  # words
_CLOSE_ENOUGH = 75
_EVERYDAY_WORD = 3.0  # on the Zipf scale
# What people put around and between names.
_PADDING = (
    r"(?i)(?<![^\s,])(?:um|uh|er|ok|okay|no|yes|yeah|yep|well|so|hi|hello|for|between|as|just|only"
    r"|it's|its|it is|this is|we're|we are|we have|we've got|there's|there is|i'm|i am|my name is"
    r"|my name's|(?:\w+ )?teams|(?:are |is )?playing|please|thanks|again|too|also|today|tonight"
    r"|this time|\w+ of us|with an? \w|dear(?=\W*$)"
    r"|(?:like |as )?i (?:just )?(?:said|told you)|of course|(?:you can )?call me)"
    r"(?![^\s,.:!?])"
)
RELATION = (
    r"(?i)\b(?:my|our|his|her|\w+'s) (?:(?:little|big|best|baby) )?"
    r"(?:wife|husband|partner|son|daughter|brother|sister|friend|niece|nephew|grandson"
    r"|granddaughter|mate|boyfriend|girlfriend|neighbou?r|colleague|roommate|flatmate) (?!and\b)"
)
_BETWEEN = r"(?i)\s*(?:[,;:&+]|(?<!\S)(?:and|plus|with|against|versus|vs\.?)(?!\S))\s*"

_HOST = frozenset({"alexa", "you", "the computer", "computer"})
_MYSELF = word_set("me myself i")
_SPEAKER = _MYSELF | word_set("she he her him his my")
_EVERYONE = word_set("everyone everybody us we them they") | {"all of us", "us all", "we all"}
# These always open a longer name: Aunt Sue, Team Red, my dad. A word of FAMILY may stand alone.
_TITLES = word_set(
    "aunt auntie aunty uncle cousin mr mrs miss ms doctor dr captain king queen prince princess "
    "sir big little baby team player the my"
)
_KIN = word_set("aunt auntie aunty uncle cousin")
_ELDERS = FAMILY - word_set("mum mom mummy mommy mam mother dad daddy father")
_INSIDE_A_NAME = word_set("de la del van von der di da le el al bin")
_DOUBLE_NAMES = {
    "mary": "jane ann anne beth lou ellen kate jo",
    "sarah": "jane",
    "anne": "marie",
    "ann": "marie",
    "anna": "maria",
    "billy": "bob joe",
    "betty": "sue lou",
    "peggy": "sue",
    "jean": "luc paul pierre",
    "john": "paul",
    "jose": "maria",
    "peter": "pan",
}
_ALSO_VERBS = word_set("can will may")
_NOT_NAMES = word_set(
    "i me mine myself you your yours yourself he him his she her hers it its we us our ours they "
    "them their theirs this that these those there here am is are was were be been being do does "
    "did have has had could would shall should might must not never let got going what who whose "
    "why where when which how if because than too very really just to in on at up down out off "
    "over for from with by about into back away around round as so but all some any no yes now "
    "then again more and or of um uh hmm ha haha hello hi know links game time players people "
    "everyone everybody nobody somebody someone dont cant thats hes shes im alone playing"
)
_SOUNDS = word_set("she he you me we i in on so no ha")  # these are also syllables of names


class Listed(NamedTuple):
    names: tuple[str, ...] = ()  # with MYSELF, or UNNAMED for "my wife"
    is_unclear: bool = False
    left_out: int = 0


def names_in(text: str) -> Listed:
    """A list may trail off into talk, as in "Ann and Bo she's only four", but not start so."""
    text = re.sub(_PADDING, "", re.sub(RELATION, "", text))
    pieces = [piece for piece in re.split(_BETWEEN, text) if piece.strip(" .!?")]
    names: list[str] = []
    is_unclear, left_out = False, 0
    for place, piece in enumerate(pieces):
        # Alexa writes no commas.
        group, is_a_guess = ([piece], False) if {*",:"} & {*text} else _run_together(piece)
        heard = [MYSELF if bare(it) in _MYSELF else name_in(it) for it in group]
        kept = heard[: heard.index(None)] if None in heard else heard
        if None in heard and (not place or len(pieces) + len(kept) < 3):
            return Listed()
        kept = [] if None in heard and bare(piece.split()[0]) in _ALSO_VERBS else kept
        is_talk = place == len(pieces) - 1 and not _NOT_NAMES.isdisjoint(map(bare, piece.split()))
        left_out += None in heard and not is_talk
        is_unclear |= is_a_guess and None not in heard
        names += [it for it in kept if it is not None]
    names = [it for at, it in enumerate(names) if it != MYSELF or it not in names[:at]]
    return Listed(tuple(names), is_unclear or bool(left_out), left_out)


def name_in(text: str) -> str | None:
    """One name, tidied; UNNAMED for "me" or one that Alexa may not say; None if it is no name."""
    words = "".join(filter(str.isprintable, text)).strip(" .,!?").split()
    spoken = [bare(word) for word in words]
    if " ".join(spoken) in _HOST:
        return ALEXA
    is_relation = re.fullmatch(RELATION, f"{' '.join(spoken)} ")
    if " ".join(spoken) in _MYSELF or is_relation or is_offensive(text):
        return UNNAMED
    if spoken[:1] == ["my"]:
        words, spoken = words[1:], spoken[1:]
    name = " ".join(words)
    if spoken[:1] == ["player"] and len(spoken) == 2 and (number := number_in(name)):
        return numbered(number)
    if len(spoken) > 1 and all(len(it) == 1 and it.isalpha() for it in spoken):
        return "".join(spoken).upper()[:LONGEST_NAME]
    if spoken[0:1] != ["team"] and any(it.isalpha() and is_a_count(it) for it in spoken):
        return None
    is_too_long = sum(it not in _INSIDE_A_NAME for it in spoken) > _MOST_WORDS
    if is_too_long or _length(name) > LONGEST_NAME or not any(map(str.isalpha, name)):
        return None
    if re.search(r"(?i)'(?:re|m|ll|ve|d)\b", name):
        return None
    if not _NOT_NAMES.isdisjoint(spoken) or spoken[0] == "a" or spoken in (["the"], ["player"]):
        return None
    is_plain = (name.islower() or (name.isupper() and len(name) > 2)) and re.fullmatch(
        r"[\w' -]+", name
    )
    return name.title().replace("'S", "'s") if is_plain else name[0].upper() + name[1:]


def fault_in_name(typed: str) -> str | None:
    """The line that says why a typed name cannot be kept just as it is."""
    if _length(typed) > LONGEST_NAME:
        return "names.too long"
    if not any(map(str.isalpha, typed)):
        return "names.no letters"
    if typed.casefold() == ALEXA.casefold():
        return "names.mine"
    is_tidy = typed.isprintable() and typed == typed.strip()
    return None if is_tidy and not is_offensive(typed) else "names.unsayable"


def who_in(text: str) -> Who | None:
    """Whom a slot names. None if it names nobody."""
    said = " ".join(map(bare, text.split()))
    if said in _SPEAKER or said in _EVERYONE:
        return Who(is_speaker=said in _SPEAKER, is_everyone=said in _EVERYONE)
    pieces = [it for it in re.split(_BETWEEN, re.sub(RELATION, "", text)) if it]
    names = [name_in(it) for piece in pieces for it in _apart(piece, len(pieces) > 1)]
    if not names or None in names:
        return None
    named = tuple(filter(None, names))
    # A capital that somebody typed is as good as a list of names.
    doubtful = (it for it in named if not is_likely(it) and (it not in text or text.isupper()))
    return Who(named, is_speaker=UNNAMED in names, doubtful=tuple(doubtful))


def could_be_people(tokens: Tokens) -> bool:
    first, last = tokens[0].word, tokens[-1].word
    is_a_verb = len(tokens) > 1 and first in _ALSO_VERBS and tokens[1].word != "and"
    is_a_verb |= len(tokens) == 2 and last in _ALSO_VERBS and first in _first_names()
    if is_a_verb or len(tokens) > _LONGEST_SLOT or {first, last} & {"and", "with", "'s"}:
        return False
    if any(bare(it.written) != it.word for it in tokens if it.word not in ("'s", "and")):
        return len(tokens) == 1 and who_in(first) is not None  # the "I" of "I'm"
    return who_in(written(tokens)) is not None


def could_be_a_sound(text: str) -> bool:
    """Whether words may tell how a name is said. "Is said to be" and "like that" do not."""
    spoken = [bare(it) for it in text.split()]
    return (
        bool(spoken) and spoken[0] not in {*_NOT_NAMES, "the", "a", "right", "correctly"} - _SOUNDS
    )


def is_likely(name: str) -> bool:
    """Whether it is more likely a name than a plain word."""
    first = (words_of(name) or [""])[0]
    if name == ALEXA or first in _first_names() or first in FAMILY or first in _TITLES - {"the"}:
        return True
    return not is_word(first) or frequency(first) < _EVERYDAY_WORD


def is_a_name(word: str) -> bool:
    """Whether one word, anywhere in a sentence, may be taken for somebody's name."""
    is_listed = word in FAMILY or word in _KIN or word in _first_names()
    return word not in _ALSO_VERBS and (is_listed or (word.isalpha() and not is_word(word)))


def numbered(seat: int) -> str:
    return f"Player {seat}"


def is_numbered(name: str) -> bool:
    return re.fullmatch(r"Player \d+", name) is not None


def team_name(captain: str) -> str:
    return f"Team {captain.removeprefix('Player ')}" if captain else "The team"


def told_apart(names: Iterable[str]) -> tuple[str, ...]:
    """Numbers the unnamed by their seats, and makes the second Sam "Sam 2"."""
    seated: dict[str, str] = {}
    for seat, given in enumerate(names, 1):
        name, copy = given or numbered(seat), 1
        if name == ALEXA and ALEXA in seated.values():
            continue
        while spelling(name) in seated:
            copy += 1
            name = f"{given} {copy}" if given else numbered(seat + copy - 1)
        seated[spelling(name)] = name
    return tuple(seated.values())


def spelling(name: str) -> str:
    """The same for names that differ only in case, accents or punctuation."""
    return " ".join(words_of(name)) or name


def find_name(name: str, names: Sequence[str], *, is_typed: bool = False) -> str | None:
    """The one of `names` that is spelled the same way or, unless it was typed, said so."""
    said = spelling(name)
    spelled = (it for it in names if spelling(it) == said)
    alike = (it for it in names if _sound_alike(spelling(it).split(), said.split()))
    return next(spelled, None) or (None if is_typed else next(alike, None))


def nearest_name(name: str, names: Sequence[str]) -> str | None:
    """One that a recogniser might have mistaken for it, or that it is a part of."""
    from rapidfuzz import fuzz, process  # slow to import, and seldom needed

    said = spelling(name)
    # Numbered names differ by too little for a near match to mean anything.
    worded = {it: spelling(it) for it in names if not it[-1].isdigit()}
    best = process.extractOne(said, worded, scorer=fuzz.token_set_ratio, score_cutoff=_CLOSE_ENOUGH)
    return best[2] if best else None


def _length(name: str) -> int:
    """A rare letter takes twice the room in a response, so it counts as two."""
    return len(name) + sum(it > "\uffff" for it in name)


def _sound_alike(one: list[str], other: list[str]) -> bool:
    return len(one) == len(other) and all(map(sound_alike, one, other))


def _apart(piece: str, is_in_a_list: bool) -> list[str]:
    names, is_a_guess = _run_together(piece)
    return names if is_in_a_list and not is_a_guess else [piece]


def _run_together(text: str) -> tuple[list[str], bool]:
    """Splits "ann ben mary jane" into three names, and tells whether it had to guess."""
    if not re.fullmatch(r"[\w'. -]+", text) or re.search(r"(?i)\bi \w", text):
        return [text], False
    names: list[str] = []
    is_a_guess = False
    for word in text.split():
        this, last = _plain(word), _plain(names[-1].split()[-1]) if names else ""
        is_titled = last in _TITLES and (this not in _TITLES or last in ("my", "the", "team"))
        is_initial = len(this) == 1 and this != "i"
        is_double = this in _DOUBLE_NAMES.get(last, "").split()
        has_particle = this == "de" or last in ("de", "la", "van", "von", "del", "der")
        is_after_an_elder = last in _ELDERS and this not in FAMILY | _TITLES | _MYSELF
        is_a_surname = last in _first_names() and this not in _NOT_NAMES and not is_likely(word)
        ends_a_team = this == "team" and word == text.split()[-1]
        if names and (
            ends_a_team or is_titled or is_initial or is_double or has_particle or word.isdigit()
        ):
            names[-1] += f" {word}"
        elif is_after_an_elder or (is_a_surname and this not in _MYSELF | _HOST | _TITLES):
            names[-1] += f" {word}"
            is_a_guess = True
        else:
            is_a_guess |= bool(names) and not (is_likely(word) or this in _MYSELF | _TITLES)
            names.append(word)
    return names, is_a_guess


def _plain(word: str) -> str:
    return "".join(words_of(word)).replace("'", "")


@cache
def _first_names() -> frozenset[str]:
    _, _, names = Path(__file__).with_name("first_names.txt").read_text("utf-8").partition("\n")
    return word_set(names)
