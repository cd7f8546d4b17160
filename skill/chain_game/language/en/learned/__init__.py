"""What she has learned from the examples in tools/wordings, and the features that she goes by.

One model tells which command some words are. The second is shown the words with a try blanked out,
and tells whether they offer it ("how about X") or only mention it ("I saw a X"). The third tells a
yes from a no, which may differ by one small word.
"""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

from chain_game.language.acts import Command
from chain_game.language.classifier import BIAS, Classifier
from chain_game.language.en.amounts import is_a_count
from chain_game.language.en.names import is_a_name
from chain_game.language.en.tokens import NEGATORS, tokens_of
from chain_game.words.forms import key, root_of
from chain_game.words.lexicon import MOST_WORDS, is_combination
from chain_game.words.tries import without_hesitations

FOLDER = Path(__file__).parent
BLANK = "@try"
SIDES = ((Command.YES, Command.NO), (Command.ALLOW, Command.CHALLENGE))

_NEGATORS_REACH = 5  # words
_LONGEST = 9  # words; all longer utterances are alike in length


def command_scores(text: str, seated: Collection[str]) -> dict[Command, float]:
    """`seated` are the words of the names at the table."""
    features = features_of(words_in(text), seated)
    scores = {Command(it): score for it, score in _model("commands").scores(features).items()}
    agreeing = _model("sides").scores(features)[Command.YES]
    for one, other in SIDES:
        either = scores[one] + scores[other]
        scores[one], scores[other] = either * agreeing, either * (1 - agreeing)
    return scores


def offer_score(text: str, tried: str, seated: Collection[str]) -> float:
    words = blanked(words_in(text), tried)
    if words == [BLANK]:
        return 1
    return _model("offers").scores(features_of(words, seated))[Command.ANSWER]


def words_in(text: str) -> list[str]:
    return without_hesitations([token.word for token in tokens_of(text)])


def blanked(words: Sequence[str], tried: str) -> list[str]:
    """The words, with one blank for each run of those that are in the try."""
    parts = {*key(tried).split(), *words_in(tried)}
    kept: list[str] = []
    for word in words:
        if word not in parts and not parts.issuperset(key(word).split()):
            kept.append(word)
        elif kept[-1:] != [BLANK]:
            kept.append(BLANK)
    return kept


def features_of(words: Sequence[str], seated: Collection[str]) -> set[str]:
    kinds = [_kind_of(word, seated) for word in words]
    edged = ["^", *kinds, "$"]
    features = {BIAS, f"length {min(len(words), _LONGEST)}"}
    if len(words) <= MOST_WORDS and is_combination(" ".join(words)):
        features.add("@combination")
    features.update(f"{one} {two}" for one, two in pairwise(edged))
    features.update(f"{one} _ {two}" for one, two in zip(edged, edged[2:], strict=False))
    for at, (word, kind) in enumerate(zip(words, kinds, strict=True)):
        sign = "" if NEGATORS.isdisjoint(words[max(0, at - _NEGATORS_REACH) : at]) else "not+"
        features.add(f"{sign}{kind}")
        if kind[0] != "@":
            features |= {f"={root_of(word)}", f"{sign}{word[:4]}-"}
    return features


def _kind_of(word: str, seated: Collection[str]) -> str:
    if word in seated:
        return "@seated"
    if word.isdigit() or (is_a_count(word) and word != "one"):
        return "@number"
    return "@name" if is_a_name(word) else word


@cache
def _model(name: str) -> Classifier:
    return Classifier(FOLDER / f"{name}.weights")
