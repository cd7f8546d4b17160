"""Find the guess in an utterance: what was offered last, without the talk around it."""

from chain_game.words.letters import as_letters, is_letter_name, with_cues_read
from chain_game.words.lexicon import is_combination, is_word
from chain_game.words.tries import is_sentence, tries_in, without_hesitations

_LONGEST_PHRASE = 5
_SENTENCE_END = 4
# Ways into a guess, beyond the fillers that both games know.
LEAD_INS = frozenset(
    {"could it be", "might it be", "would it be", "could be", "might be", "must be", "would be"}
    | {"has to be", "got to be", "gotta be", "it's gotta be", "its", "it's got to be", "i bet"}
    | {"i reckon", "probably", "definitely", "my guess is", "our guess is", "the word is"}
    | {"answer is", "link is", "we think", "we'll say", "we say", "i'll guess", "i choose"}
    | {"go with", "going with", "go for", "to say", "to guess", "to try", "that's", "that is"}
    | {"spelled", "spelt", "spell", "spell it", "spelling", "start again", "guess", "try", "say"}
    | {"or", "i'm thinking", "i want", "i pick", "i'll have", "give me"}
)
AFTERTHOUGHTS = frozenset(
    {"please", "alexa", "maybe", "perhaps", "probably", "then", "again", "thanks", "thank you"}
    | {"i think", "i guess", "i reckon", "i hope", "i suppose", "i said", "we think", "isn't it"}
    | {"is it", "is that right", "is that it", "am i right", "is my guess", "is my answer"}
    | {"is the answer", "final answer", "or something", "for sure", "of course", "that's it"}
    | {"i don't know", "i'm not sure", "not sure", "obviously", "surely", "as well", "too", "dear"}
)
_GRUNTS = frozenset({"ah", "eh", "er", "oh", "ok", "okay", "yeah", "yep", "yes"})
# Fillers that may also be letters, so the speller decides.
_MAYBE_LETTERS = frozenset({"ah", "an", "and", "eh", "er", "ok", "okay", "so", "the"})
# What recognisers write when they catch a voice but not its word. They are seldom links.
_CHATTER = frozenset(
    {"ah", "aha", "bye", "ciao", "duh", "eh", "er", "goodbye", "hah", "haha", "hello", "hey", "hi"}
    | {"huh", "nah", "no", "nope", "oh", "ok", "okay", "ooh", "oops", "ugh", "whoa", "wow", "yay"}
    | {"yeah", "yep", "yes", "yup", "alexa", "thanks", "please", "a", "an", "the", "and", "but"}
    | {"if", "or", "so", "of", "as", "at", "than", "then", "am", "is", "was", "here", "there"}
    | {"this", "that", "these", "those", "what", "he", "she", "it", "we", "they", "them", "his"}
    | {"her", "my", "your", "thee", "thy", "thou", "it's", "i'm", "that's"}
)


def last_offer(words: list[str], neighbours: list[str]) -> list[str]:
    """The words after the last filler. A filler with nothing after it is itself the guess."""
    words = [word for word in with_cues_read(words) if not _is_hum(word)]
    words = _without_separators(_without_afterthoughts(words, neighbours))
    if is_word("".join(words)):
        return words  # "s no w" holds no filler
    for end in range(len(words) - 1, 0, -1):
        before, after = words[end - 1 : end + 1]
        is_phrase = before in neighbours or (
            after in neighbours and is_combination(f"{before} {after}")  # "well done"
        )
        if not is_phrase and _ends_in_filler(words[:end]):
            return words[end:]
    return words


def is_chatter(word: str) -> bool:
    return word in _CHATTER


def is_table_talk(words: list[str]) -> bool:
    """Whether several words end as a sentence does, and not as a list of guesses."""
    return len(words) > 1 and (is_sentence(words[-_SENTENCE_END:]) or _is_filler(words))


def _is_hum(word: str) -> bool:
    return word not in _MAYBE_LETTERS and not without_hesitations([word])


def _without_separators(words: list[str]) -> list[str]:
    """Make plain letters of "h then o u" and "c and a and t". Elsewhere "and" is an N."""
    kept = [word for word in words if word != "then"]
    if len(kept) > 3 and set(kept[1::2]) == {"and"} and len(kept) % 2:
        kept = kept[::2]
    return kept if len(kept) > 1 and all(map(is_letter_name, kept)) else words


def _without_afterthoughts(words: list[str], neighbours: list[str]) -> list[str]:
    if len(words) > 1 and words[-1] in _GRUNTS and _is_said_word(words[-2], neighbours):
        return _without_afterthoughts(words[:-1], neighbours)
    for length in range(min(_LONGEST_PHRASE, len(words) - 1), 0, -1):
        before = words[:-length]
        if " ".join(words[-length:]) in AFTERTHOUGHTS:
            is_the_guess = before[-1] in ("it", "it's", *neighbours) or words[-1] in neighbours
            if length > 1 or not is_the_guess:
                return _without_afterthoughts(before, neighbours)
    return words


def _is_said_word(word: str, neighbours: list[str]) -> bool:
    is_other = as_letters([word])[0].letter_like or is_chatter(word) or word in neighbours
    return is_word(word) and not is_other


def _ends_in_filler(words: list[str]) -> bool:
    endings = (words[-length:] for length in range(1, min(_LONGEST_PHRASE, len(words)) + 1))
    return any(map(_is_filler, endings))


def _is_filler(phrase: list[str]) -> bool:
    if " ".join(phrase) in LEAD_INS:
        return True
    if phrase[-1] in _MAYBE_LETTERS or is_letter_name(phrase[-1]):
        return False
    return not tries_in(phrase, lambda _: False)
