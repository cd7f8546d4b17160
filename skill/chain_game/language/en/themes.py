"""H9: what each theme is called, and the words that ask for it."""

import re

FEATURED = "featured"  # whichever is, on the day

TITLES = {
    "food": "food",
    "animals": "animals",
    "sport": "sport",
    "films": "films and songs",
    "home": "home",
    "school": "school",
    "outdoors": "outdoors",
    "holidays": "holidays",
    "halloween": "Halloween",
    "christmas": "Christmas",
    "own": "your own words",
}
# The first that fits is meant: "our school list" is their own, and "the home cards" are not.
_ASKED_FOR = {
    "own": r"own|custom|spellings?|vocab\w*"
    r"|(?:our|my) (?:\w+ )?(?:cards|words|list|chains|deck|ones)"
    r"|(?:we|i)\W*\w* (?:added|made|wrote|typed|pasted|put in)",
    "halloween": r"hallowe'?en|spooky|scary|ghosts?|witch(?:es)?",
    "christmas": r"christmas\w*|xmas|festive|santa",
    "food": r"food\w*|eat(?:ing)?|cook(?:ing|ery)|baking|kitchen|drinks?|snacks?",
    "animals": r"animals?|pets?|zoo|creatures?|wildlife|farm",
    "sport": r"sport\w*|football|soccer|cricket|athletics",
    "films": r"films?|movies?|songs?|music\w*|cinema|disney|tv|telly",
    "school": r"school|classroom|lessons",
    "outdoors": r"outdoors?\w*|outside|nature|garden|camping|countryside|weather",
    "holidays": r"holidays?|vacations?|travel\w*|seaside|beach|summer",
    "home": r"home|house|household|indoors",
    FEATURED: r"week\S*|weekly|featured|season\S*|today\S*",
}


def theme_in(words: str) -> str | None:
    found = (it for it, cue in _ASKED_FOR.items() if re.search(rf"(?i)\b(?:{cue})\b", words))
    return next(found, None)
