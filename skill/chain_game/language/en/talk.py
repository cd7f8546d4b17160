"""The shape of an utterance, before any game looks at it: an offer, a question or a remark."""

import re
from functools import cache

from chain_game.language.en.tokens import tokens_of
from chain_game.language.en.vocabulary import (
    EXCLAIMED,
    FAMILY,
    JOINING,
    OF_A_SENTENCE,
    OPINIONS,
    PARTICLES,
)
from chain_game.language.grammar import Tokens, word_set
from chain_game.words.forms import key, words_of
from chain_game.words.offers import AFTERTHOUGHTS, LEAD_INS
from chain_game.words.tries import FILLERS, without_hesitations

_LONGEST_OFFER = 3  # words, not counting those that join them
_LONGEST_FRAME = 4
# The judges skip these, but they frame a remark far more often than an answer.
_SOCIAL = frozenset(
    {"come on", "hurry up", "be quiet", "shut up", "your turn", "my turn", "thank you", "ha ha"}
    | {"you know", "that's", "that is", "i want", "give me", "never mind", "like", "so", "then"}
    | {"to say", "to try", "to guess", "again", "i've got", "i know", "i mean"}
)
_MORE_FRAMES = frozenset(
    {"i think it's", "i think it is", "it must be", "it could be", "it might be", "it has to be"}
    | {"can i guess", "can i try", "can i have", "i'll go for", "i'm going to try", "is it a"}
    | {"i'm going to guess", "i'm going for", "i want to say", "we'll go with", "i know it's"}
    | {"oh i know", "i've got it", "i've got one", "no i mean", "hmm", "so"}
)
_DETERMINERS = word_set("a an the my your his her our their that this some any no of")
_SMALL_TALK = EXCLAIMED | FAMILY | OPINIONS
_QUESTION = (
    r"((um|uh|oh|alexa|hey|but|so|and|wait|okay|well|no|mum|mom|dad) )*"
    r"((can|could|will|would|shall|should|do|does|did|are|is|was|were|have|has) \S+"
    r"|how|why|who|whose|when|where|which|what) \S+"
)
_ASKING = r"(please|(can|could|will|would) (you|we)|i want to|let us|turn|set) "
_LONGEST_REQUEST = 12  # words; what runs on for longer is talk in the room


def offers_in(text: str) -> list[list[str]] | None:
    """The tries, without the words that frame them. None if any is rather a sentence."""
    words, tries = without_hesitations(words_of(text)), [list[str]()]
    at = 0
    while at < len(words):
        lengths = range(min(_LONGEST_FRAME, len(words) - at), 0, -1)
        frame = next((n for n in lengths if " ".join(words[at : at + n]) in _frames()), 0)
        if frame:
            tries.append([])
        else:
            tries[-1].append(words[at])
        at += frame or 1
    tries = [[word for word in it if word not in JOINING] for it in tries]
    tries = [it for it in tries if it]
    return tries if tries and all(map(_is_bare, tries)) else None


def is_small_talk(words: list[str]) -> bool:
    """Whether bare words are what a room says anyway: "well done", "sit down", "oh mum"."""
    is_phrasal = len(words) > 1 and not PARTICLES.isdisjoint(words)
    is_baby_talk = len(words) == 2 and words[0] == words[1]
    return is_phrasal or is_baby_talk or not _SMALL_TALK.isdisjoint(words)


def is_one_offer(text: str) -> bool:
    """One try, with nothing around it but the words of an offer: "how about ice cream"."""
    tries = offers_in(text)
    if tries is None or len(tries) > 1 or any("'" in word for word in tries[0]):
        return False
    around = set(words_of(text)) - set(tries[0])
    return around.isdisjoint(EXCLAIMED | JOINING | {"no", "yes"})


def has_sentence_words(text: str) -> bool:
    return any(token.word in OF_A_SENTENCE for token in tokens_of(text))


def ends_on(text: str, combination: str) -> bool:
    """Whether talk gives way to an answer, and does not just mention it: "I saw a fire drill"."""
    words = words_of(text)
    for start in range(max(0, len(words) - _LONGEST_FRAME), len(words)):
        if key(" ".join(words[start:])) == key(combination):
            return not start or words[start - 1] not in _DETERMINERS | PARTICLES - {"no", "one"}
    return False


def is_question(tokens: Tokens) -> bool:
    return re.match(_QUESTION, " ".join(token.word for token in tokens)) is not None


def is_addressed(tokens: Tokens) -> bool:
    """Whether it was meant for her, as far as its words can tell."""
    words = [token.word for token in tokens]
    is_named = len(words) > 1 and "alexa" in (words[0], words[-1])
    return is_named or (len(words) <= _LONGEST_REQUEST and bool(re.match(_ASKING, " ".join(words))))


def _is_bare(words: list[str]) -> bool:
    """Tries may follow one another with nothing between: "fire banana fire drill"."""
    if has_sentence_words(" ".join(words)):
        return False
    return len(words) <= _LONGEST_OFFER or PARTICLES.isdisjoint(words)


@cache
def _frames() -> frozenset[str]:
    return (FILLERS | LEAD_INS | AFTERTHOUGHTS) - _SOCIAL | _MORE_FRAMES
