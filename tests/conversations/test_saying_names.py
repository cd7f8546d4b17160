"""Names are said as well as can be, and as the table teaches her. Screens keep the spelling."""

import json
import os
import subprocess
import sys

import pytest

from chain_game.devices.cues import cues_of


def voiced(home):
    """What the speaker and the page hand to their voices."""
    return " ".join(cue.words for cue in cues_of(home.heard.speech))


def ssml(home):
    return home.heard.response["response"]["outputSpeech"]["ssml"]


def seats(home):
    return list(home.table["links"])


def typing(family, *names):
    home = family(deck=["fire truck"])
    home.echo.keep_time()
    home.launch()
    home.note(home.echo.say(f"play the chain game with {', '.join(names)}", typed=True))
    assert seats(home) == list(names)
    return home


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("さくら", "Sakura"),
        ("しょうた", "Shouta"),
        ("Саша", "Sasha"),
        ("Nguyễn", "Nuwin"),
        ("Niamh", "Neev"),
        ("Róisín", "Ro-sheen"),
        ("Li", "Lee"),
        ("李明", "Lee Ming"),
        ("प्रिया", "Priya"),
        ("שרה", "Sarah"),
    ],
)
def test_a_name_in_any_script_is_said_and_heard(chain_game, name, said):
    home = chain_game(f"{name}, Ben and Cy")
    assert f'<sub alias="{said}">{name}</sub>' in ssml(home)
    assert said in voiced(home) and f"{name}:" not in voiced(home)
    assert name in home.text and seats(home)[0] == name

    home.say(f"{said} is leaving")
    assert seats(home) == ["Ben", "Cy"]


def test_a_name_that_any_voice_can_read_is_left_alone(chain_game):
    assert "<sub" not in ssml(chain_game("Zoë, José and Di"))


@pytest.mark.parametrize(
    "words",
    [
        "Caoimhe is said Keeva",
        "caoimhe is pronounced keeva",
        "Caoimhe's pronounced like Keeva",
        "Alexa, Caoimhe's name is pronounced Keeva, please",
        "no, Caoimhe is pronounced Keeva, not Cowmy",
        "Caoimhe should be pronounced as Keeva",
        "Caoimhe, pronounced Keeva",
        "you say Caoimhe like Keeva",
        "can you pronounce Caoimhe as Keeva",
        "pronounce Caoimhe Keeva",
        "the way to say Caoimhe is Keeva",
        "Caoimhe's name sounds like Keeva",
    ],
)
def test_she_is_taught_a_name(chain_game, words):
    home = chain_game("Caoimhe, Ben and Cy")
    home.say(words)
    assert voiced(home).startswith("Got it: Keeva.")
    assert home.text.startswith("Got it: Caoimhe.")
    assert home.table["links"] == {"Caoimhe": 5, "Ben": 5, "Cy": 5}


@pytest.mark.parametrize(
    "words",
    ["it's pronounced Keeva", "my name is said Keeva", "no, it's pronounced Keeva, not Cowmy"],
)
def test_she_asks_first_when_nobody_is_named(chain_game, words):
    home = chain_game("Caoimhe and Ben")
    assert home.say(words).text.endswith("Shall I say the name Caoimhe as Keeva?")
    home.say("yes")
    assert "Keeva" in voiced(home)


@pytest.mark.parametrize(
    "lines",
    [
        ["play the chain game with Caoimhe, pronounced Keeva, and Ben"],
        ["the chain game", "Caoimhe pronounced Keeva and Ben"],
        ["play the chain game with Caoimhe and Ben, Caoimhe is said Keeva"],
        ["Caoimhe is said Keeva", "play the chain game with Keeva and Ben"],
    ],
)
def test_she_is_taught_while_the_game_is_set_up(family, lines):
    home = family()
    home.launch()
    home.say(*lines)
    assert seats(home) == ["Caoimhe", "Ben"] and "Keeva and Ben" in voiced(home)


def test_a_name_that_is_a_little_misheard_is_asked_about(chain_game):
    home = chain_game("Caoimhe and Ben")
    assert home.say("Caoimi is said Keeva").text.endswith("say the name Caoimhe as Keeva?")


def test_a_correction_is_taken_to_be_for_the_one_unusual_name(chain_game):
    home = chain_game("Ben and Nguyễn")
    home.say("it's pronounced win", "yes")
    assert home.table["said_as"] == {"Nguyễn": "Win"}


@pytest.mark.parametrize(
    "words", ["you're saying Caoimhe's name wrong", "that's not how you say my name"]
)
def test_a_complaint_is_told_how_to_teach_her(chain_game, words):
    assert "say: Caoimhe is pronounced" in chain_game("Caoimhe and Ben").say(words).text


@pytest.mark.parametrize(
    "words", ["Ben is said to be good", "say it like you mean it", "you say it like that"]
)
def test_talk_teaches_her_nothing(chain_game, words):
    home = chain_game()
    home.say(words)
    assert home.table["said_as"] == {} and home.asking == "combination"


def test_it_outlasts_a_restart_and_is_heard_as_that_person(chain_game, family):
    chain_game("Caoimhe and Ben").say("Caoimhe is said Keeva", "finish the game", "stop")

    home = family().start("play the chain game with Ben, Keeva and Cy")
    assert seats(home) == ["Ben", "Caoimhe", "Cy"]
    home.say("give Kiva two extra links")
    assert home.table["links"]["Caoimhe"] == 7 and "Keeva" in voiced(home)


@pytest.mark.parametrize("words", ["undo", "say Caoimhe the normal way", "change Caoimhe to Jo"])
def test_it_can_be_taken_back(chain_game, words):
    home = chain_game("Caoimhe and Ben")
    home.say("Caoimhe is said Keeva", words, "repeat")
    assert home.table["said_as"] == {} and "<sub" not in ssml(home)


def test_names_that_differ_need_no_telling_apart(family):
    home = typing(family, "Jon", "Joan", "Jan", "Jen", "Jean", "Ben", "Ken", "Ann", "Anna", "Ian")
    assert "Jon, Joan, Jan, Jen, Jean, Ben, Ken, Ann, Anna and Ian" in voiced(home)


def test_an_answer_that_sounds_like_a_name_is_still_an_answer(chain_game):
    home = chain_game("Nguyễn and Ben", card="big win")
    home.say("Nguyễn is said win", "win over")
    assert home.table["combination"] == "win over"


def test_what_is_taught_stays_text(chain_game):
    home = chain_game()
    home.say('Ann is said an"/><audio')
    assert 'alias="An&quot;/&gt;&lt;audio">Ann</sub>' in ssml(home)


@pytest.mark.parametrize(
    ("sound", "refusal"),
    [("shit", "can't use that name"), ("Alexa", "is mine"), ("an" * 16, "up to 30")],
)
def test_some_sounds_are_refused(chain_game, sound, refusal):
    home = chain_game()
    assert refusal in home.say(f"Ann is said {sound}").text
    assert home.table["said_as"] == {}


@pytest.mark.parametrize(
    ("one", "other", "first", "second"),
    [
        ("Jon", "John", "Jon with no H", "John with an H"),
        ("Ann", "Anne", "Ann with no E", "Anne with an E"),
        ("Katherine", "Catherine", "Katherine with a K", "Catherine with a C"),
        ("Philip", "Phillip", "Philip with one L", "Phillip with two Ls"),
        ("Li", "Lee", "Lee with an I", "Lee with two Es"),
        ("Sasha", "Саша", "Sasha the first", "Sasha the second"),
    ],
)
def test_two_names_that_sound_alike_are_told_apart(family, one, other, first, second):
    home = typing(family, one, other, "Cy")
    assert f"{first}: " in voiced(home)
    home.say("truck stop")
    assert f"{second}: " in voiced(home)

    # A recogniser may write either spelling.
    home.say(f"{first.replace(one, other)} is leaving")
    assert seats(home) == [other, "Cy"]
    home.say("whose turn is it")
    assert second not in voiced(home)


def test_ten_of_the_longest_names_fit_in_a_response(family):
    names = [letter * 30 for letter in "李明张黄刘陈杨赵吴周"]
    home = family(screen=True).start(f"play chain words with {', '.join(names)}")
    for words in ("what's the score", "finish the game", "our records"):
        home.request(words)  # which checks Amazon's limits
    assert sorted(it for team in home.table["teams"].values() for it in team) == sorted(names)


def test_the_library_for_other_scripts_is_loaded_only_for_them(tmp_path):
    def is_loaded(players):
        code = (
            "import sys; from chain_game.cli import main; main(['play']);"
            "print(str('anyascii' in sys.modules).lower())"
        )
        return json.loads(
            subprocess.check_output(
                [sys.executable, "-X", "utf8", "-c", code],
                input=f"play the chain game with {players}\n".encode(),
                env={**os.environ, "CHAIN_GAME_HOME": str(tmp_path / players)},
            ).splitlines()[-1]
        )

    assert not is_loaded("Zoë and Niamh")
    assert is_loaded("Zoë and Саша")
