"""Take an utterance apart: hesitations, fillers, and the tries between them."""

from collections.abc import Callable

_HESITATIONS = frozenset(
    {"ah", "eh", "er", "erm", "err", "hm", "hmm", "hmmm", "mm", "mmm", "uh", "uhh", "uhm", "um"}
    | {"umm", "ummm"}
)
_CHATTER = frozenset(
    {"come on", "hurry up", "be quiet", "shut up", "your turn", "my turn", "thank you", "ha ha"}
    | {"you know", "i don't know", "never mind", "does that count", "is that a thing", "oh no"}
)
FILLERS = _CHATTER | frozenset(
    {"actually", "alexa", "alright", "maybe", "no", "nope", "oh", "ok", "okay", "ooh", "oops"}
    | {"perhaps", "please", "so", "sorry", "then", "wait", "well", "yeah", "yep", "yes", "like"}
    | {"how about", "what about", "i mean", "i meant", "i think", "i guess", "i know", "i said"}
    | {"i say", "i'll say", "i will say", "i'd say", "let's say", "let's see", "let me see"}
    | {"let me think", "let's try", "i'll try", "let's do", "i'll do", "let's go with", "is it"}
    | {"i'll go with", "i'm going with", "i'm going to say", "i'm gonna say", "can i say"}
    | {"my answer is", "the answer is", "my word is", "it's", "it is", "i've got", "i got it"}
    | {"got it", "no wait", "hang on", "hold on", "scratch that", "all right", "make that"}
    | {"i am going with", "could it be", "it could be", "it might be", "it must be"}
)
_LONGEST_FILLER = 4
_ALSO_FIRST_WORDS = frozenset({"like", "no", "so", "well"})
# These join a phrase ("salt and pepper"), so they are fillers only at the edge of a try.
_JOINERS = frozenset({"a", "an", "and", "or", "the"})
_SENTENCE_WORDS = frozenset(
    {"i", "i'm", "me", "my", "you", "you're", "your", "he", "he's", "him", "his", "she", "she's"}
    | {"her", "it", "we", "we're", "they", "they're", "that", "that's", "this", "is", "are"}
    | {"was", "don't", "can't", "didn't", "what", "what's", "who", "why", "where", "where's"}
    | {"here", "there", "there's", "isn't", "won't", "mine", "yours", "them", "us"}
)
_LONGEST_TRY = 3


def without_hesitations(words: list[str]) -> list[str]:
    return [word for word in words if word not in _HESITATIONS]


def tries_in(words: list[str], is_link: Callable[[str], bool]) -> list[list[str]]:
    """The runs of words between fillers, in the order said. A link word is never a filler."""
    runs: list[list[str]] = [[]]
    place = 0
    while place < len(words):
        length = _filler_at(words, place)
        if length > 1 or (length and not is_link(words[place])):
            runs.append([])
            place += length
            continue
        if runs[-1][-1:] != [words[place]]:  # a stammer counts once
            runs[-1].append(words[place])
        place += 1
    tries = (_trimmed(part) for run in runs for part in _divided(run, is_link))
    return [attempt for attempt in tries if attempt]


def is_only_tries(words: list[str], tried: list[str]) -> bool:
    """Whether the words are only that try, others as short, and the fillers that offer them."""
    runs = tries_in(without_hesitations(words), tried.__contains__)
    has_chatter = any(f" {it} " in f" {' '.join(words)} " for it in _CHATTER)
    is_doubtful = has_chatter and len(tried) == 1  # "come on man"
    return bool(runs) and not is_doubtful and all(len(run) <= len(tried) for run in runs)


def is_sentence(words: list[str]) -> bool:
    """Whether a try is rather something said to the table."""
    if len(words) > _LONGEST_TRY + 1:
        return True
    return len(words) >= _LONGEST_TRY and not _SENTENCE_WORDS.isdisjoint(words)


def begins_with_a_word(words: list[str]) -> bool:
    """Whether the first of two words may only look like a filler: "like minded", "no entry"."""
    return len(words) == 2 and words[0] in _ALSO_FIRST_WORDS


def adds_to(known: list[str], attempt: list[str]) -> bool:
    """Whether a try is a known combination and more: "classroom activity"."""
    added = [word for word in attempt if word not in known]
    is_inside = f" {' '.join(known)} " in f" {' '.join(attempt)} "
    return is_inside and bool(added) and (_SENTENCE_WORDS | _JOINERS).isdisjoint(added)


def may_be_try(words: list[str], start: int, end: int) -> bool:
    """Not if it is a filler amid other words, or borrows one's end: "hang on fire banana"."""
    if end - start > 1 and _filler_at(words, start) == end - start:
        return end - start == len(words)
    before = range(max(start - _LONGEST_FILLER + 1, 0), start)
    return end == len(words) or all(place + _filler_at(words, place) <= start for place in before)


def _filler_at(words: list[str], place: int) -> int:
    lengths = range(min(_LONGEST_FILLER, len(words) - place), 0, -1)
    return next((n for n in lengths if " ".join(words[place : place + n]) in FILLERS), 0)


def _divided(run: list[str], is_link: Callable[[str], bool]) -> list[list[str]]:
    """Tries that follow with no filler between: "fire banana fire pickle"."""
    if len(run) <= _LONGEST_TRY:
        return [run]
    words = [word for word in run if word not in _JOINERS]
    pairs = [words[max(end - 2, 0) : end] for end in range(len(words), 0, -2)][::-1]
    linked = [any(map(is_link, pair)) for pair in pairs]
    is_two_tries = words == run and len(pairs) == 2 and not is_sentence(run) and linked[-1]
    return pairs if all(linked) or is_two_tries else [run]


def _trimmed(words: list[str]) -> list[str]:
    kept = [place for place, word in enumerate(words) if word not in _JOINERS]
    return words[kept[0] : kept[-1] + 1] if kept else []
