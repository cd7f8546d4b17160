"""Players' names: hearing a list of them, and finding one that is mentioned later."""

import re
from collections.abc import Iterable, Sequence

from chain_game.games.seats import ALEXA
from chain_game.language.en.amounts import number_in
from chain_game.language.grammar import bare, word_set
from chain_game.words.family_filter import is_offensive
from chain_game.words.forms import words_of
from chain_game.words.sounds import sound_alike

LONGEST_NAME = 30
UNNAMED = ""

_MOST_WORDS = 3
_CLOSE_ENOUGH = 75
# What people put around and between names.
_PADDING = (
    r"(?i)(?<![^\s,])(?:um|uh|er|ok|okay|no|yes|yeah|yep|well|so|hi|hello|for|between|as|just|only"
    r"|it's|its|it is|this is|we're|we are|we have|we've got|there's|there is|i'm|i am|my name is"
    r"|my name's|(?:\w+ )?teams|(?:are |is )?playing|please|thanks|again|too|also|today|tonight"
    r"|this time|\w+ of us)"
    r"(?![^\s,.!?])"
)
_RELATION = (
    r"(?i)\b(?:my|our) (?:(?:little|big|best) )?"
    r"(?:wife|husband|partner|son|daughter|brother|sister|friend|niece|nephew|grandson"
    r"|granddaughter) (?!and\b)"
)
_BETWEEN = r"(?i)\s*(?:[,;&+]|(?<!\S)(?:and|plus|with|against|versus|vs\.?)(?!\S))\s*"

_HOST = frozenset({"alexa", "you", "the computer", "computer"})
_SPEAKER = frozenset({"me", "myself", "i"})
# These open a name of two words: Aunt Sue, Team Red, my dad.
_TITLES = word_set(
    "aunt auntie aunty uncle cousin grandma grandpa granny grandad nana mr mrs miss ms doctor dr "
    "captain king queen prince princess sir big little baby team player the my"
)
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
    "peter": "pan",
}
# No name holds one of these, so "what was that" and "this is hard" seat nobody.
_NOT_NAMES = word_set(
    "i what who why how where when which is are was it its this that thats not dont know do does "
    "can cant we us they he she hes shes im to of in on at up some so too very really um uh hmm "
    "ha haha hello hi yes no hard easy fun funny boring silly stupid tricky impossible difficult "
    "great good bad wrong ridiculous unfair links game time everyone everybody nobody"
)
_OPINIONS = word_set(
    "tough weird awful awesome crazy mad nuts odd cool nice fine rubbish lame dumb rough brutal "
    "unreal insane next better worse mine ours torture nonsense brilliant fantastic terrific "
    "different simple harder easier trickier long slow fast close tense strange obvious"
)
_OPINION_ENDINGS = ("ing", "ous", "ful", "less", "ible", "able")
_LONGEST_PLAIN = 6


def names_in(text: str) -> tuple[str, ...]:
    """The names in a list, with UNNAMED for "me". Empty if it is no list of names."""
    text = re.sub(_PADDING, "", re.sub(_RELATION, "", text))
    pieces = [piece for piece in re.split(_BETWEEN, text) if piece.strip(" .!?")]
    # Alexa writes no commas.
    groups = [[piece] if "," in text else _run_together(piece) for piece in pieces]
    names: list[str] = []
    for joined, group in enumerate(groups):
        for place, name in enumerate(map(name_in, group)):
            if name is None:
                # A list may trail off into talk, "Ann and Bo she's only four", but not start so.
                return tuple(names) if joined and len(names) > 1 and (place or joined > 1) else ()
            names.append(name)
    return tuple(names)


def name_in(text: str) -> str | None:
    """One name, tidied; UNNAMED for "me" or one that Alexa may not say; None if it is no name."""
    words = "".join(filter(str.isprintable, text)).strip(" .,!?").split()
    spoken = " ".join(map(bare, words))
    if spoken in _HOST:
        return ALEXA
    if spoken in _SPEAKER or re.fullmatch(_RELATION, f"{spoken} ") or is_offensive(text):
        return UNNAMED
    if words and words[0].casefold() == "my":
        words = words[1:]
    name = " ".join(words)
    if spoken.startswith("player ") and (number := number_in(name)):
        return numbered(number)
    if len(words) > _MOST_WORDS or len(name) > LONGEST_NAME or not any(map(str.isalpha, name)):
        return None
    if _NOT_NAMES.intersection(spoken.split()):
        return None
    is_plain = (name.islower() or name.isupper()) and re.fullmatch(r"[\w' -]+", name)
    return name.title().replace("'S", "'s") if is_plain else name


def is_a_remark(name: str) -> bool:
    """Whether "this is ..." went on with an opinion."""
    word = name.casefold()
    return word in _OPINIONS or (len(word) > _LONGEST_PLAIN and word.endswith(_OPINION_ENDINGS))


def numbered(seat: int) -> str:
    return f"Player {seat}"


def is_numbered(name: str) -> bool:
    return name.startswith("Player ")


def team_name(captain: str) -> str:
    return f"Team {captain.removeprefix('Player ')}"


def told_apart(names: Iterable[str]) -> tuple[str, ...]:
    """Numbers the unnamed by their seats, and makes the second Sam "Sam 2"."""
    seated: dict[str, str] = {}
    for seat, given in enumerate(names, 1):
        name, copy = given or numbered(seat), 1
        if name == ALEXA and ALEXA in seated.values():
            continue
        while name.casefold() in seated:
            copy += 1
            name = f"{given} {copy}" if given else numbered(seat + copy - 1)
        seated[name.casefold()] = name
    return tuple(seated.values())


def find_name(text: str, names: Sequence[str], near: bool = True) -> str | None:
    """The one of `names` that was meant, allowing for how a recogniser spells it."""
    said = " ".join(words_of(name_in(text) or text)).removesuffix("'s")
    spellings = {" ".join(words_of(name)): name for name in names}
    for spelling, name in spellings.items():
        if spelling == said:
            return name
    for spelling, name in spellings.items():
        if sound_alike(spelling, said):
            return name
    if not near:
        return None
    from rapidfuzz import fuzz, process  # slow to import, and seldom needed

    # Numbered names differ by too little for a near match to mean anything.
    worded = {name: spelling for spelling, name in spellings.items() if not name[-1].isdigit()}
    best = process.extractOne(said, worded, scorer=fuzz.ratio, score_cutoff=_CLOSE_ENOUGH)
    return best[2] if best else None


def _run_together(text: str) -> list[str]:
    """Splits "ann ben mary jane" into three names, and leaves a sentence or markup whole."""
    if not re.fullmatch(r"[\w'. -]+", text) or re.search(r"(?i)\bi \w", text):
        return [text]
    names: list[str] = []
    for word in text.split():
        last = bare(names[-1]) if names else ""
        is_initial = len(bare(word)) == 1 and bare(word) != "i"
        is_titled = last in _TITLES and (bare(word) not in _TITLES or last in ("my", "the", "team"))
        continues = is_titled or bare(word) in _DOUBLE_NAMES.get(last, "").split()
        if continues or (names and (is_initial or word.isdigit())):
            names[-1] += f" {word}"
        else:
            names.append(word)
    return names
