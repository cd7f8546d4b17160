"""Whether an answer to a yes-or-no question agrees, in whatever words."""

import re

from chain_game.language.en.tokens import NEGATORS
from chain_game.language.grammar import Tokens, word_set

_UNDECIDED = (
    r"\b(not (know|sure|care|mind)|no (idea|clue|one)|nobody|maybe|perhaps|depends|later|unsure"
    r"|think about)\b"
)
_IDIOMS = {
    "yes": (
        "no (doubt|problem|objection|question)|why not|without a doubt|of course(?! not)|uh huh"
        "|mm hmm|you bet|you got it|(10|ten) ?(4|four)|checks out|thumbs up|go ahead|go for it"
        "|by all means|spot on|why yes"
    ),
    "no": (
        "vote[ds]? (it|that) down|voted? down|thumbs down|made (it |that )?up|[nu]+h uh|no way"
        "|no chance|no good|by no means|throw it out|i doubt|far from|opposite of|off base|pass"
    ),
    "right": "(it|that) (does|is|did)$|the case|(think|say|believe) so|i (want|would like|do$)",
}
_YES = word_set(
    "yes yeah yep yup yea yeap yah ya aye affirmative roger agree agreed approve approved confirm "
    "confirmed correct right true truth accurate factual fact facts valid count counts allow "
    "allowed accept accepted acceptable stands stand legit"
)
_NO = word_set(
    "no nope nah naw nay negative negatory false incorrect wrong fake untrue invalid inaccurate "
    "erroneous disagree reject rejected deny denied refuse decline rubbish nonsense lie mistaken "
    "cheating unacceptable disallow disallowed"
)
# These are a yes only when nothing stronger is said: "absolutely", but "absolutely wrong".
_WARM = word_set(
    "absolutely definitely certainly indeed totally exactly surely sure okay alright fine good "
    "great awesome perfect real thing fair positive obviously"
)
_LONGEST_WARM = 7  # words


def polarity(tokens: Tokens) -> bool | None:
    """The last word that takes a side decides, and a "not" turns the next such word round."""
    text = " ".join(token.word for token in tokens)
    if re.search(_UNDECIDED, text):
        return None
    for word, idioms in _IDIOMS.items():
        text = re.sub(rf"\b(?:{idioms})\b", word, text)
    words = text.split()
    if {"yes", "no"} <= set(words) and len(words) > 3:
        return None  # a count of hands, which is not over
    side, is_negated = None, False
    for word in words:
        if word in NEGATORS:
            side, is_negated = False, True
        elif word in _YES or word in _NO:
            side = (word in _YES) != (is_negated and word not in ("no", "nope", "nah"))
    if side is None and len(words) <= _LONGEST_WARM and not _WARM.isdisjoint(words):
        return True
    return side
