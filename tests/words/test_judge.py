import csv
from collections import defaultdict
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chain_game.words.familiar import everything
from chain_game.words.family_filter import is_offensive
from chain_game.words.forms import key, link_words
from chain_game.words.judge import MAX_HEARD, Doubt, Judgement, Verdict, judge

seeded = settings(derandomize=True, deadline=None, max_examples=200)
familiar = st.sampled_from([found.combination for found in everything()])


@pytest.mark.parametrize(
    ("previous", "heard", "combination", "link"),
    [
        # Either word carries over, into any place.
        ("fire truck", "truck stop", "truck stop", "truck"),
        ("fire truck", "tow truck", "tow truck", "truck"),
        ("fire truck", "campfire", "camp fire", "fire"),
        ("truck", "truck stop", "truck stop", "truck"),
        ("zorp truck", "truck stop", "truck stop", "truck"),
        ("flower bed", "bed of roses", "bed of roses", "bed"),
        ("bed of roses", "rose garden", "rose garden", "rose"),
        ("foot print", "football field", "football field", "football"),
        # Joined, split and respelled.
        ("fire truck", "firefly", "fire fly", "fire"),
        ("fire truck", "fire-fly", "fire fly", "fire"),
        ("fire truck", "Fireflies.", "fire fly", "fire"),
        ("fire truck", "firedrill", "fire drill", "fire"),
        ("fire truck", "monster trucks", "monster trucks", "trucks"),
        ("mouse trap", "three blind mice", "three blind mice", "mice"),
        ("give up", "7 up", "seven up", "up"),
        ("night shirt", "T-shirt", "t shirt", "shirt"),
        ("show time", "t. v. show", "tv show", "show"),
        ("cat nap", "cats cradle", "cat's cradle", "cat's"),
        ("grey area", "gray whale", "gray whale", "gray"),
        ("coffee table", "times table", "times table", "table"),
        # Homophones.
        ("good night", "knight owl", "night owl", "night"),
        ("good night", "knight errant", "knight errant", "knight"),
        ("fire truck", "toe truck", "tow truck", "truck"),
        # Fillers, false starts and several tries: the last good one counts.
        ("fire truck", "um, how about truck stop", "truck stop", "truck"),
        ("fire truck", "truck, uh, driver", "truck driver", "truck"),
        ("fire truck", "fi fire fire drill", "fire drill", "fire"),
        ("fire truck", "fire banana no wait fire drill", "fire drill", "fire"),
        ("fire truck", "fire drill no wait fire banana", "fire drill", "fire"),
        ("fire truck", "truck stop fire drill", "fire drill", "fire"),
        ("fire truck", "fire truck stop", "truck stop", "truck"),
        ("no way", "way out no wait", "way out", "way"),
        ("oil well", "well um well done", "well done", "well"),
        # Mended: what was heard is no word, or only the link word was misheard.
        ("fire truck", "fire dril", "fire drill", "fire"),
        ("drum roll", "drum stiks", "drum sticks", "drum"),
        ("gold fish", "cold rush", "gold rush", "gold"),
        ("air duct", "duct take", "duct tape", "duct"),
        ("yellow duck", "rubba dock", "rubber duck", "duck"),
        ("bell pepper", "pep or mint", "pepper mint", "pepper"),
    ],
)
def test_accepted(previous, heard, combination, link):
    judgement = judge(previous, heard)
    assert judgement.verdict is Verdict.ACCEPTED
    assert (judgement.combination, judgement.link) == (combination, link)
    assert judgement.known_from


@pytest.mark.parametrize(
    ("previous", "heard", "verdict", "combination"),
    [
        ("fire truck", "fire trucks", Verdict.REPEATED, "fire trucks"),
        ("fire truck", "firetruck", Verdict.REPEATED, "fire truck"),
        ("fire truck", "fire truck fire truck", Verdict.REPEATED, "fire truck"),
        ("zorp blat", "zorp blat", Verdict.REPEATED, "zorp blat"),
        ("fire truck", "ice cream", Verdict.NO_LINK, "ice cream"),
        ("fire truck", "um lighthouse", Verdict.NO_LINK, "light house"),
        ("fire truck", "wishing well", Verdict.NO_LINK, "wishing well"),
        ("bed of roses", "cup of tea", Verdict.NO_LINK, "cup of tea"),
        ("fire truck", "um maybe fire banana please", Verdict.UNKNOWN, "fire banana"),
        ("fire truck", "firebanana", Verdict.UNKNOWN, "fire banana"),
        ("fire truck", "fire truck um fire banana", Verdict.UNKNOWN, "fire banana"),
        ("fire truck", "fire banana truck pickle", Verdict.UNKNOWN, "truck pickle"),
        ("fire truck", "hot dog fire banana", Verdict.UNKNOWN, "fire banana"),
        ("fire truck", "hang on fire banana", Verdict.UNKNOWN, "fire banana"),
        ("car seat", "carpet", Verdict.UNKNOWN, "car pet"),
        ("car seat", "car pet", Verdict.UNKNOWN, "car pet"),
        ("air pump", "pumpkin", Verdict.UNKNOWN, "pump kin"),
        ("cake mix", "cake marble", Verdict.UNKNOWN, "cake marble"),
        ("day dream", "day groundhog", Verdict.UNKNOWN, "day groundhog"),
        ("little people", "people say", Verdict.UNKNOWN, "people say"),
    ],
)
def test_refused(previous, heard, verdict, combination):
    judgement = judge(previous, heard)
    assert (judgement.verdict, judgement.combination) == (verdict, combination)


@pytest.mark.parametrize(
    ("heard", "doubt"),
    [
        ("fire", Doubt.LINK_ALONE),
        ("um the trucks", Doubt.LINK_ALONE),
        ("truck truck", Doubt.LINK_ALONE),
        ("fire thrill", Doubt.MISHEARD),
        ("fire zqxv", Doubt.MISHEARD),
        ("fire shit", Doubt.MISHEARD),
        ("", Doubt.TABLE_TALK),
        ("\N{FIRE}", Doubt.TABLE_TALK),
        ("\ud800", Doubt.TABLE_TALK),
        ("banana", Doubt.TABLE_TALK),
        ("hang on", Doubt.TABLE_TALK),
        ("mom he's looking at me", Doubt.TABLE_TALK),
        ("mom he took my truck", Doubt.TABLE_TALK),
        ("truck stop".ljust(MAX_HEARD + 1), Doubt.TOO_LONG),
    ],
    ids=ascii,
)
def test_unsure_gives_nothing_away(heard, doubt):
    judgement = judge("fire truck", heard)
    assert judgement._replace(allowable=None) == Judgement(Verdict.UNSURE, doubt=doubt)
    assert set((judgement.allowable or "").split()) <= set(heard.split())


@pytest.mark.parametrize("heard", ["extinguisher", "purple extinguisher"])
def test_a_link_word_that_was_never_said_is_not_supplied(heard):
    assert judge("fire truck", heard).verdict is Verdict.UNSURE


def test_a_rare_word_is_not_swapped_for_a_distant_one():
    assert judge("singing bird", "singing freshener").verdict is Verdict.UNKNOWN


def test_text_at_the_limit_is_judged():
    assert judge("fire truck", "truck stop".ljust(MAX_HEARD)).verdict is Verdict.ACCEPTED


@pytest.mark.parametrize("heard", ["camp fire", "campfires", "camp fyre"])
def test_a_played_combination_is_a_repeat_however_it_is_said(heard):
    assert judge("fire truck", heard, used=["camp fire"]).verdict is Verdict.REPEATED


def test_a_household_can_allow_a_combination():
    assert judge("fire truck", "um fire bananas", allowed=["fire banana"]) == Judgement(
        Verdict.ACCEPTED, "fire banana", "fire", None, "this household's ruling", "fire banana"
    )


def test_an_allowed_combination_must_still_link_and_be_new():
    rulings = ["fire banana"]
    assert judge("hot dog", "fire banana", allowed=rulings).verdict is Verdict.NO_LINK
    assert judge("fire banana", "fire banana", allowed=rulings).verdict is Verdict.REPEATED


@pytest.mark.parametrize("heard", ["fire drill", "fire drills", "fire dril"])
def test_a_household_can_ban_a_combination(heard):
    judgement = judge("fire truck", heard, banned=["fire drill"])
    assert (judgement.verdict, judgement.known_from) == (Verdict.UNKNOWN, "this household's ruling")


def test_no_ruling_allows_an_obscenity():
    assert judge("fire truck", "fire shit", allowed=["fire shit"]).verdict is Verdict.UNSURE


def test_a_spent_link_does_not_link():
    judgement = judge("fire truck", "monster trucks", spent_link="truck")
    assert (judgement.verdict, judgement.link) == (Verdict.NO_LINK, "trucks")
    assert judge("fire truck", "fire drill", spent_link="truck").verdict is Verdict.ACCEPTED


def test_the_other_word_links_when_both_carry_over():
    judgement = judge("boat house", "house boat", spent_link="house")
    assert (judgement.verdict, judgement.link) == (Verdict.ACCEPTED, "boat")


def test_every_familiar_combination_is_accepted_by_each_link_word():
    refused = [
        (link, found.combination)
        for found in everything()
        for link in link_words(found.combination)
        if key(judge(link, found.combination).combination or "") != key(found.combination)
        or judge(link, found.combination).verdict is not Verdict.ACCEPTED
    ]
    assert refused == []


def test_few_wrong_answers_of_any_kind_are_accepted():
    outcomes = defaultdict(list)
    with Path(__file__).with_name("wrong_answers.tsv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            judgement = judge(row["first"], f"{row['first']} {row['second']}")
            outcomes[row["set"]].append(judgement.verdict is Verdict.ACCEPTED)
    shares = {kind: sum(accepted) / len(accepted) for kind, accepted in outcomes.items()}
    assert max(shares.values()) <= 0.1, shares


@seeded
@given(familiar, st.sampled_from(["um", "how about", "i think", "okay so", "zorp no wait"]))
def test_a_filler_never_loses_a_good_answer(combination, filler):
    link = link_words(combination)[-1]
    assert judge(link, f"{filler} {combination}").verdict is Verdict.ACCEPTED


talk = st.lists(
    familiar
    | st.sampled_from(["fire", "truck", "um", "no wait", "the", "7", "1/2", "shit", "s***"])
    | st.text(),
    max_size=5,
).map(" ".join)


@seeded
@given(st.just("fire truck") | familiar | st.text(), talk, st.booleans())
def test_any_text_gets_a_consistent_verdict(previous, heard, as_said):
    judgement = judge(previous, heard, as_said=as_said)
    is_unsure = judgement.verdict is Verdict.UNSURE
    assert (judgement.doubt is not None) == is_unsure
    assert (judgement.combination is None) == is_unsure
    assert not is_offensive(judgement.combination or "")
    assert not is_offensive(judgement.allowable or "")
    assert is_unsure or judgement.allowable == judgement.combination
    if judgement.verdict in (Verdict.ACCEPTED, Verdict.UNKNOWN):
        assert judgement.link in judgement.combination.split()
        assert key(judgement.combination) != key(previous)
