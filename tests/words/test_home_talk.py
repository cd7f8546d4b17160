"""What is said at home, in Britain, Australia, India and America."""

import pytest

from chain_game.words.forms import key, link_words
from chain_game.words.judge import Verdict, judge
from chain_game.words.lexicon import is_combination
from chain_game.words.near import neighbours_of

KINDS = {
    "sayings": ["term time", "time for bed", "cherry on the cake", "pie in the face"],
    "pairs of foods": ["chips and gravy", "jelly and ice cream", "dal and rice"],
    "dishes": ["rava dosa", "chicken balti", "smashed avo", "peach smoothie"],
    "brands": ["Coco Pops", "PG Tips", "Zooper Dooper", "Thums Up"],
    "titles": ["Bananas in Pyjamas", "Match of the Day", "Chhota Bheem"],
    "things at home": ["wicker hamper", "brass doorknob", "flannel pyjamas"],
    "verbs in another form": ["played along", "stayed cool", "taking the plunge"],
    "a verb and its manner": ["failing miserably", "raining heavily"],
    "a noun that could be a verb": ["wry grin", "loud thump"],
}


@pytest.mark.parametrize("kind", KINDS)
def test_it_is_accepted_by_its_first_and_last_words(kind):
    for said in KINDS[kind]:
        links = link_words(said)
        for link in (links[0], links[-1]):
            judgement = judge(link, said)
            assert judgement.verdict is Verdict.ACCEPTED, said
            assert key(judgement.combination) == key(said)


@pytest.mark.parametrize(
    "text",
    [
        *("big boat", "purple octopus", "teal sofa", "wicker soup", "gravy and chips"),
        *("time for", "cherry on the", "consists mainly", "sand truck"),
    ],
)
def test_a_loose_description_or_a_scrap_is_still_refused(text):
    assert not is_combination(text)


def test_an_everyday_phrase_is_said_back_as_it_was_heard():
    assert judge("brass band", "brass doorknobs").combination == "brass doorknobs"
    assert judge("oak tree", "oak floorboards").combination == "oak floorboards"
    assert judge("salted peanuts", "salted almonds").combination == "salted almonds"


def test_a_garble_is_never_mended_into_an_everyday_phrase():
    assert "wicker hamper" not in neighbours_of("wicker")
    assert judge("wicker chair", "wicker hampr").verdict is not Verdict.ACCEPTED


@pytest.mark.parametrize(
    ("played", "again"),
    [
        ("light saber", "light sabre"),
        ("light saber", "lightsabre"),
        ("tennis racket", "tennis racquet"),
        ("driving license", "driving licence"),
        ("snow plow", "snowplough"),
        ("check book", "chequebook"),
        ("moldy cheese", "mouldy cheese"),
        ("plain sailing", "plane sailing"),
        ("hair dryer", "hair drier"),
    ],
)
def test_another_spelling_of_a_played_combination_is_a_repeat(played, again):
    for first, second in ((played, again), (again, played)):
        link = played.split()[0]
        assert judge(link, second, used=[first]).verdict is Verdict.REPEATED


@pytest.mark.parametrize(
    ("played", "new"), [("light saber", "light sleeper"), ("house boat", "boat house")]
)
def test_a_combination_that_sounds_different_is_new(played, new):
    assert judge(played, new).verdict is Verdict.ACCEPTED
