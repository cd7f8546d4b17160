"""A word with two sounds has the right one in every pair that she uses herself."""

# ruff: noqa: RUF001 (these are the letters of the IPA)

import re
from importlib.resources import files
from itertools import pairwise

import pytest

from chain_game.devices.cues import cues_of
from chain_game.language.en.aloud import Diction
from chain_game.language.en.two_sounds import SENSES
from chain_game.language.speech import Pronounced, aloud
from chain_game.words import familiar

# Model-labelled. Words whose second sound is too rare for a voice to choose, such as the "number"
# of "more numb", are left out.
TWO_SOUNDS = """
absent abstract abuse addict advocate aged alternate appropriate associate attribute axes bases bass
blessed bow bowed bowing bows buffet close closer closes combine commune compact compound compress
conduct conflict console construct content contents contest contract contrast converse convert
convict crooked decrease defect delegate desert deserts digest discharge discount does dogged dove
duplicate entrance escort estimate excuse excuses exploit export extract graduate implant import
incense incline increase insert insult invalid invite lead leads learned lima live lives minute
moderate moped object objects pasty perfect permit polish present presents primer proceeds produce
progress project projects protest putting read rebel recall record records refill refund refuse
reject resent resume row rowing rows separate sewer sow sows subject survey suspect tear tearing
tears use used uses wind winded winding winds windy wound
"""


@pytest.fixture(scope="module")
def her_pairs():
    def rows(name):
        text = (files("chain_game.content") / f"data/{name}.tsv").read_text("utf-8")
        return [it.split("\t")[-1] for it in text.splitlines() if not it.startswith("#")]

    chains = [it for name in ("main", "one_link", "solo", "theme_chains") for it in rows(name)]
    links = {" ".join(it) for chain in chains for it in pairwise(chain.split())}
    cards = rows("cards") + rows("theme_cards")
    return {*links, *cards, *(it.combination for it in familiar.everything())}


def marked(pair):
    return Diction({}, {}, "", is_american=False).mark((f"Ann: {pair}.",))


def voiced(heard):
    return " ".join(cue.words for cue in cues_of(heard.speech)).lower()


def test_no_pair_is_missed(her_pairs):
    two_sounds = {*TWO_SOUNDS.split(), *SENSES}
    needed = {(pair, it) for pair in her_pairs for it in two_sounds.intersection(pair.split())}
    found = {
        (pair, it.written)
        for pair, _ in needed
        for it in marked(pair)
        if isinstance(it, Pronounced)
    }
    assert len(needed) > 150
    assert sorted(needed - found) == [], "give each a sense in language/en/two_sounds.py"


def test_her_own_voice_reads_each_respelling_as_the_echo_is_told_to():
    from piper.phonemize_espeak import EspeakPhonemizer

    def roughly(ipa):
        """eSpeak has its own symbols, and its own weak vowels."""
        same = ipa.translate(str.maketrans("æɡɛ", "agɪ", "ˈˌː\u0361"))
        return re.sub("ɪə|iə", "ɪə", same)

    espeak = EspeakPhonemizer()
    senses = [it for senses in SENSES.values() for it in senses if it.british]
    assert len(senses) > 30
    for sense in senses:
        for pair in sense.pairs.split(", "):
            (said,) = espeak.phonemize("en", aloud(marked(pair)))
            assert roughly(sense.british) in roughly("".join(said)), pair


@pytest.mark.parametrize(
    ("card", "said"),
    [
        ("pencil lead", "pencil led"),
        ("dog lead", "dog leed"),
        ("sea bass", "sea basse"),
        ("bass drum", "base drum"),
        ("take a bow", "take a bough"),
        ("bow tie", "beau tie"),
        ("tear down", "tare down"),
        ("tear drop", "tier drop"),
        ("wind down", "wined down"),
        ("down wind", "down winned"),
    ],
)
def test_a_card_is_said_one_way_and_shown_another(chain_game, card, said):
    home = chain_game(card=card)
    assert said in voiced(home.heard) and card in home.text.lower()
    assert said in voiced(home.say("repeat"))


@pytest.mark.parametrize(("locale", "ipa"), [("en-US", "kloʊz"), ("en-GB", "kləʊz")])
def test_an_echo_is_given_the_sounds_of_its_own_english(chain_game, locale, ipa):
    response = chain_game(card="close down", locale=locale).heard.response["response"]
    assert f'<phoneme alphabet="ipa" ph="{ipa}">' in response["outputSpeech"]["ssml"]


def test_a_link_takes_its_sound_from_the_chain_but_gives_no_secret_away(solo):
    home = solo(["pencil lead balloon ride home"])
    assert "pencil led" in voiced(home.say("lead"))
    assert "pencil, led" in voiced(home.say("read the chain"))
    assert "lead" not in voiced(home.heard)

    # Only the hidden word could tell her how the first is said.
    assert "led" not in voiced(solo(["lead balloon ride home"], user="other").heard).split()
