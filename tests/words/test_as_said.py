"""Words are taken as they were said, and whatever is not accepted can be allowed (T5, A1)."""

import pytest

from chain_game.words.judge import Doubt, Verdict, judge


@pytest.mark.parametrize(
    ("previous", "heard"),
    [
        *(("class room", "classroom activity"), ("bed room", "bedroom door")),
        *(("cruise ship", "cruise cabin"), ("hot dog", "bluey dog"), ("hot dog", "dog friendly")),
        *(("chat room", "chat gpt"), ("board game", "roblox game"), ("teddy bear", "mummy bear")),
        *(("rain dance", "fortnite dance"), ("blue cheese", "halloumi cheese")),
        *(("open minded", "like minded"), ("so long", "so called"), ("law suit", "in laws")),
        *(("pay day", "pay tv"), ("slip knot", "sales slip"), ("car seat", "car rack")),
        *(("time out", "time code"), ("back door", "back lash"), ("wood shed", "ply wood")),
    ],
)
def test_accepted_in_the_same_words(previous, heard):
    for said in (heard, heard.replace(" ", "-")):
        judgement = judge(previous, said)
        assert (judgement.verdict, judgement.combination) == (Verdict.ACCEPTED, heard)


@pytest.mark.parametrize("heard", ["classroom banana", "purple classroom", "class room banana"])
def test_a_longer_try_is_no_repeat(heard):
    judgement = judge("class room", heard)
    assert (judgement.verdict, judgement.combination) == (Verdict.UNKNOWN, heard)


@pytest.mark.parametrize("heard", ["the classroom", "my classroom", "class room room please"])
def test_a_repeat_with_talk_around_it_is_still_one(heard):
    assert judge("class room", heard).verdict is Verdict.REPEATED


@pytest.mark.parametrize(
    ("previous", "heard"), [("cruise ship", "cruise neck"), ("red sky", "bluey sky")]
)
def test_a_real_word_is_not_played_as_a_shorter_one(previous, heard):
    judgement = judge(previous, heard)
    assert judgement.verdict is not Verdict.ACCEPTED
    assert judgement.allowable == heard


@pytest.mark.parametrize("heard", ["dog gate", "dog mat", "dog zqxv", "dog biskit"])
def test_believed_words_are_refused_as_said_and_can_be_allowed(heard):
    judgement = judge("hot dog", f"um {heard}", as_said=True)
    assert (judgement.verdict, judgement.combination) == (Verdict.UNKNOWN, heard)
    assert judge("hot dog", heard, allowed=[judgement.allowable]).combination == heard


def test_believing_changes_no_good_answer_and_makes_no_try_of_talk():
    assert judge("hot dog", "dog house", as_said=True) == judge("hot dog", "dog house")
    assert judge("hot dog", "mom he took my dog", as_said=True).doubt is Doubt.TABLE_TALK
    assert judge("hot dog", "dog", as_said=True).doubt is Doubt.LINK_ALONE


@pytest.mark.parametrize(
    ("heard", "verdict", "allowable"),
    [
        ("maybe fire thrill", Verdict.UNSURE, "fire thrill"),
        ("purple banana", Verdict.UNSURE, "purple banana"),
        ("like fire", Verdict.UNSURE, "like fire"),
        ("fire banana", Verdict.UNKNOWN, "fire banana"),
        ("firetruck", Verdict.REPEATED, "fire truck"),
        ("ice cream", Verdict.NO_LINK, "ice cream"),
        ("", Verdict.UNSURE, None),
        ("he took my shit truck", Verdict.UNSURE, None),
    ],
)
def test_what_the_table_would_allow(heard, verdict, allowable):
    judgement = judge("fire truck", heard)
    assert (judgement.verdict, judgement.allowable) == (verdict, allowable)
    assert not judgement.is_withheld


@pytest.mark.parametrize("as_said", [False, True])
@pytest.mark.parametrize(
    "heard",
    ["fire s***", "f*** truck", "fire ****", "fire sh*t", "fire s*** drill", "fire truck shit"],
)
def test_nothing_is_kept_of_a_masked_or_offensive_try(heard, as_said):
    judgement = judge("fire truck", heard, as_said=as_said, allowed=["fire s"])
    assert judgement.is_withheld
    assert (judgement.verdict, judgement.combination) == (Verdict.UNSURE, None)


def test_a_good_answer_beside_a_masked_word_counts():
    assert judge("fire truck", "oh s*** fire drill").combination == "fire drill"
