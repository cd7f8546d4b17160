"""English as the matcher takes it: contractions undone, and negation picked out."""

from chain_game.language.acts import Command, commands
from chain_game.language.grammar import Token, Tokens, bare, word_set
from chain_game.words.lexicon import is_combination

NEGATORS = word_set("not never")
FAMILY = word_set(
    "mum mom mummy mommy mam mama mother dad daddy papa father grandma grandpa granny gran "
    "grandad granddad gramps nana nan nanna nanny pop pops grampa gramma oma opa abuela abuelo"
)

_SUBJECTS = word_set("it that what who he she there where how here")
_ENDINGS = {"m": "am", "re": "are", "ve": "have", "ll": "will", "d": "would"}
_AUXILIARIES = "do does did is are was were has have had could should would must need"
# Some recognisers, and most typists, leave the apostrophe out.
_SHORT_FORMS = {
    **{f"{verb}nt": f"{verb} not" for verb in _AUXILIARIES.split()},
    **{"cant": "can not", "cannot": "can not", "wont": "will not", "aint": "is not"},
    **{"im": "i am", "ive": "i have", "youre": "you are", "theyre": "they are", "weve": "we have"},
    **{"lets": "let us", "wanna": "want to", "gonna": "going to", "gotta": "got to"},
    **{"gimme": "give me", "lemme": "let me", "dunno": "do not know", "ok": "okay"},
    **{"idk": "i do not know", "kk": "okay"},
    **{"todays": "today 's", "goodnight": "good night"},
}
_IS = ("is", "has", "was")
_DOING = word_set("do does did")
# After "no", these begin a correction ("no, use the easy deck"), and anything else a refusal.
_VERBS = word_set("use give make be play turn let put can could go switch allow keep talk set i we")
_DENIABLE = commands(
    "relaxed_clock extra_links helping_hand easy_deck theme hint clue pass challenge play_quick "
    "chatty brief play_again again last_round"
)
_BEFORE_A_NAME = word_set("and plus with against versus vs")
_WITH_A_LINEUP = commands(
    "play play_chain_game play_chain_words play_short_match play_quick play_together play_alexa "
    "players"
)


def tokens_of(text: str) -> list[Token]:
    tokens: list[Token] = []
    for written in text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").split():
        word = bare(written)
        stem, _, ending = written.rpartition("'")
        if word == "mind" and tokens and tokens[-1].word == "never":  # it negates nothing
            tokens[-1] = Token("nevermind", f"{tokens[-1].written} {written}")
        elif word in _SHORT_FORMS:
            first, *rest = _SHORT_FORMS[word].split()
            tokens += [Token(first, written), *(Token(it, "") for it in rest)]
        elif word[:-1] in _SUBJECTS and word[-1] == "s":
            tokens += [Token(word[:-1], written), Token("is", "", _IS)]
        elif stem and bare(ending) == "s":
            tokens += [Token(bare(stem), stem), Token("'s", f"'{ending}", _IS)]
        elif stem and bare(ending) in _ENDINGS:
            tokens += [Token(bare(stem), written), Token(_ENDINGS[bare(ending)], "")]
        elif word or written in ("&", "+"):
            tokens.append(Token(word or "and", written))
    return tokens


def affirmed(tokens: Tokens) -> Tokens:
    """Takes out "not" and "never", with any "do" before them: "Ben does not need more time"."""
    after = [*(token.word for token in tokens[1:]), ""]
    return [
        token._replace(written=token.written and token.word) if following == "not" else token
        for token, following in zip(tokens, after, strict=True)
        if token.word not in NEGATORS and not (token.word in _DOING and following == "not")
    ]


def denies(opening: Tokens, rest: Tokens, command: Command) -> bool:
    """Whether a "no" belongs to the request: "no more time for Mia"."""
    is_bare_no = bool(opening) and opening[-1].written.casefold() == "no"
    is_about_a_thing = rest[0].word not in _VERBS and not any(it.word in _IS for it in rest)
    return is_bare_no and is_about_a_thing and command in _DENIABLE


def runs_on(word: str, following: str, command: Command) -> bool:
    """The "Mum" of "Ann and Mum", and the "love" of "puppy love", are not just politeness."""
    is_a_player = following in FAMILY and command in _WITH_A_LINEUP
    return is_a_player or word in _BEFORE_A_NAME or is_combination(f"{word} {following}")
