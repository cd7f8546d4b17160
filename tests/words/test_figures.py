"""Fractions, times and money are read as they were said, and never as other words."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chain_game.words.forms import words_of
from chain_game.words.judge import Verdict, judge
from chain_game.words.readings import MOST_READINGS, spoken, ways_to_say

seeded = settings(derandomize=True, deadline=None, max_examples=300)


@pytest.mark.parametrize(
    ("written", "said"),
    [
        *(("1/2", "half"), ("\u00bd term", "half term"), ("3/4", "three quarters")),
        *(("2/3rds", "two thirds"), ("1\u00bd", "one and a half"), ("24/7", "twenty four seven")),
        *(("5:00", "five o'clock"), ("5:00 o'clock", "five o'clock"), ("9:05", "nine oh five")),
        *(("$5", "five dollars"), ("$5 bill", "five dollar bill"), ("£1", "one pound")),
        *(("$2.50", "two dollars fifty"), ("$1 million", "one million dollars")),
        *(("50%", "fifty percent"), ("90°", "ninety degrees"), ("6 ft", "six foot")),
        *(
            ("4x4", "four by four"),
            ("3D", "three d"),
            ("2.0", "two point oh"),
            ("#1", "number one"),
        ),
        *(("21st", "twenty first"), ("1980s", "nineteen eighties"), ("007", "double oh seven")),
        *(("1984", "nineteen eighty four"), ("365 days", "three hundred sixty five days")),
    ],
)
def test_the_usual_reading(written, said):
    assert spoken(written) == said


@pytest.mark.parametrize(
    ("previous", "heard", "combination"),
    [
        ("half time", "1/2 moon", "half moon"),
        ("half time", "um 1/2 um price", "half price"),
        ("one time", "1/2 time", "half time"),
        ("1/2 time", "half moon", "half moon"),
        ("quarter back", "1/4 pounder", "quarter pounder"),
        ("shadow puppet", "5:00 shadow", "five o'clock shadow"),
        ("seven up", "711", "seven eleven"),
        ("seven up", "24/7", "twenty four seven"),
        ("twenty one", "2020 vision", "twenty twenty vision"),
        ("dollar store", "$1 bill", "one dollar bill"),
        ("four square", "4x4", "four by four"),
        ("fifty fifty", "50%", "fifty percent"),
        ("movie star", "3D movie", "three d movie"),
        ("nine lives", "9 to 5", "nine to five"),
        ("nine lives", "9:00 to 5:00", "nine to five"),
        ("nine lives", "9-5", "nine to five"),
        ("room key", "room 101", "room one oh one"),
        ("half time", "2nd 1/2", "second half"),
    ],
)
def test_accepted_as_said(previous, heard, combination):
    judgement = judge(previous, heard)
    assert (judgement.verdict, judgement.combination) == (Verdict.ACCEPTED, combination)


@pytest.mark.parametrize(
    ("previous", "heard", "allowable"),
    [
        ("half time", "1/2 time", "half time"),
        ("half time", "1/2 banana", "half banana"),
        ("one time", "1/2 moon", "half moon"),
        ("two step", "1/2 time", "half time"),
        ("seven up", "847", "eight forty seven"),
        ("room key", "room 404", "room four oh four"),
    ],
)
def test_a_figure_is_not_cut_up_or_mended_into_an_answer(previous, heard, allowable):
    judgement = judge(previous, heard)
    assert judgement.verdict is not Verdict.ACCEPTED
    assert judgement.allowable == allowable


pieces = st.sampled_from([*"0125/:$£%.,-x #\u00bd\u00b2\u0662+", "00", "th", "s", "p", " moon "])


@seeded
@given(st.lists(pieces, max_size=14).map("".join) | st.text())
def test_any_text_has_a_few_readings_in_plain_words(text):
    readings = ways_to_say(text)
    assert 0 < len(readings) <= MOST_READINGS
    for reading in readings:
        assert words_of(" ".join(reading.words)) == reading.words
        assert " ".join(reading.in_units(0)).split() == reading.words
    assert judge("half time", text).verdict


@seeded
@given(st.text(st.characters(exclude_categories=["N"], max_codepoint=0x2FFF)))
def test_text_with_no_figure_has_one_reading(text):
    assert [reading.words for reading in ways_to_say(text)] == [words_of(text)]
