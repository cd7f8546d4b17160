"""How a name sounds in an English voice, and how two that sound alike are told apart."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from chain_game.words.forms import words_of
from chain_game.words.sounds import pronunciations, sound_of

WORD = r"[^\s,.:;!?()'\N{RIGHT SINGLE QUOTATION MARK}-]+"  # \w would cut a Hindi name at its vowels

# Names that English spelling leads a voice astray on. Model-labelled.
RESPELLED = {
    **{"aine": "Awnya", "cian": "Kee-an", "cillian": "Killian", "eoin": "Owen", "sadhbh": "Sive"},
    **{"grainne": "Grawnya", "meabh": "Maeve", "niamh": "Neev", "oisin": "Osheen", "tadhg": "Tyge"},
    **{"orlaith": "Orla", "padraig": "Pawdrig", "roisin": "Ro-sheen", "saoirse": "Seersha"},
    **{"mhairi": "Vahree", "sian": "Shahn", "joaquin": "Wah-keen", "lukasz": "Wookash"},
    **{"li": "Lee", "ji": "Jee", "qi": "Chee", "qing": "Ching", "xi": "Shee", "xin": "Shin"},
    **{"yi": "Yee", "ng": "Ing", "nguyen": "Nuwin"},
}
_LAST_FAMILIAR_LETTER = "ÿ"  # English voices read the accents of western Europe
_WITHOUT_VOWELS = r"[\u0590-\u06ff]"  # Hebrew and Arabic
_LONGEST = 40  # letters, since a response has a limit
_COUNTS = ("no", "one", "two", "three")
_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


def spoken_name(name: str) -> str:
    """The name, written so that an English voice says it as well as it can."""
    spoken = re.sub(WORD, lambda it: _respelled(it[0]), name)
    return name if spoken == name else spoken[:_LONGEST]


def is_said_like(heard: str, spoken: str) -> bool:
    return not _sounds(spoken_name(heard)).isdisjoint(_sounds(spoken))


def distinctions(spoken: Mapping[str, str]) -> dict[str, str]:
    """What follows each name that sounds like another: "with an H". `spoken` is keyed by name."""
    groups: dict[frozenset[str], list[str]] = {}
    for name in sorted(spoken):
        sounds = _sounds(spoken[name])
        groups.setdefault(next((it for it in groups if it & sounds), sounds), []).append(name)
    return {
        name: distinction
        for names in groups.values()
        if names[1:]
        for name, distinction in zip(names, _distinguished(names), strict=True)
    }


def with_names_spelled(words: str, spoken: Mapping[str, str]) -> str:
    """Turns "John with no H" into "Jon", where both are playing."""
    for name, distinction in distinctions(spoken).items():
        ending = re.sub(r"^with no", "(?:with no|without(?: an?| the)?)", distinction)
        ending = re.sub(r"^with an?\b", "with(?: an?| the)?", ending)
        ending = re.sub(r"\b([A-Z])s$", r"\1'?s", ending).replace("two", "(?:two|2)")
        pattern = rf"(?i)(?<!\S)({' '.join([WORD] * len(name.split()))}),? {ending}\b\.?"
        for found in re.finditer(pattern, words):
            if is_said_like(found[1], spoken[name]):
                words = words.replace(found[0], name)
    return words


@lru_cache(maxsize=256)
def _sounds(spoken: str) -> frozenset[str]:
    """Roughly, since a recogniser spells a name as it pleases: Keeva, Kiva or "key va"."""
    words = words_of(spoken)
    sounds = (sound_of(" ".join(words)), sound_of("".join(words)), *pronunciations("".join(words)))
    rough = (re.sub(r"(?<=..)I(?=.$)", "V", it).replace("I", "i") for it in sounds)
    return frozenset(filter(None, rough)) or frozenset([spoken])


def _respelled(word: str) -> str:
    if word.isascii():
        return RESPELLED.get(word.lower(), word) if word.istitle() else word
    if any(it.isalpha() and it > _LAST_FAMILIAR_LETTER for it in word):
        return " ".join(RESPELLED.get(it.lower(), it) for it in _romanised(word).split()) or word
    return RESPELLED.get("".join(words_of(word)), word)


def _distinguished(names: list[str]) -> Iterable[str]:
    """By a letter where each has one to go by, and otherwise by number."""
    spellings = ["".join(words_of(it)).upper() for it in names]
    by_letter = [
        _by_letter(it, spellings[:at] + spellings[at + 1 :]) for at, it in enumerate(spellings)
    ]
    if all(by_letter) and "".join(spellings).isascii():
        return by_letter
    return [*(f"the {it}" for it in _PLACES), *["the last"] * len(names)][: len(names)]


def _by_letter(own: str, others: list[str]) -> str:
    letters = (it for it in "".join((own, *others)) if it.isalpha())
    telling = [it for it in letters if all(own.count(it) != other.count(it) for other in others)]
    letter = next((it for it in telling if own.count(it) < len(_COUNTS)), None)
    if letter is None:
        return ""
    count = own.count(letter)
    if count == 1 and not any(letter in it for it in others):
        return f"with {'an' if letter in 'AEFHILMNORSX' else 'a'} {letter}"
    return f"with {_COUNTS[count]} {letter}{'s' * (count > 1)}"


def _romanised(word: str) -> str:
    from anyascii import anyascii  # few households need it

    # A small kana joins the syllable before it, and the library takes each letter by itself.
    roman = anyascii(re.sub("(?=[ゃゅょャュョ])", "~", word))
    roman = re.sub(r"(sh|ch|j)i~y|i~(y)", r"\1\2", roman)
    if re.match(_WITHOUT_VOWELS, word):
        roman = _with_vowels(
            [anyascii(it).lower().strip("'`") or "a" for it in word if it.isalpha()]
        )
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[^A-Za-z0-9]+", " ", roman).strip().title()


def _with_vowels(letters: list[str]) -> str:
    """A guess, but a voice would spell out consonants alone."""
    first, *rest = letters
    for letter in ({"y": "i", "w": "u"}.get(it, it) for it in rest):
        first += letter if {first[-1], letter[0]} & {*"aeiou"} else f"a{letter}"
    return first
