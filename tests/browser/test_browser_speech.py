"""The ways in which browsers' own recognisers go wrong."""

import pytest

from browser.games import CHAIN_GAME, DECK, FULL_LINKS


@pytest.fixture
def tablet(visit, table):
    """Four of Ann's five seconds have gone."""
    return visit(table(deck=DECK)).press("Play by voice").type(CHAIN_GAME).skip().think(4)


def assert_asked_again(tablet):
    tablet.room("spoken.length = 0")
    tablet.hear_alexa_out()
    assert tablet.room("spoken")[-1] == "Ann: fire truck."
    assert (tablet["#clock"].text_content(), tablet.counts) == ("5", FULL_LINKS)


def test_after_a_service_error_the_turn_is_asked_again(tablet):
    tablet.room("say('truck', false)")
    assert_asked_again(tablet.answered(lambda: tablet.room("microphone.fail('network')")))

    assert tablet.think(4).say("truck stop").player == "Ben"


@pytest.mark.parametrize(("error", "advice"), [("network", "connection"), ("aborted", "dictation")])
def test_an_error_that_lasts_holds_the_clock_and_is_told(tablet, error, advice):
    openings = tablet.room("openings")
    tablet.answered(lambda: tablet.room(f"microphone.fail(room.refusal = '{error}')"))
    tablet.hear_alexa_out().think(600)

    assert advice in tablet.notice
    assert (tablet.phase, tablet.counts) == ("waiting", FULL_LINKS)
    assert tablet.room("openings") == openings + 1

    tablet.room("refusal = null")
    assert_asked_again(tablet.press("Carry on by voice"))


@pytest.mark.parametrize(
    "script",
    [
        "room.refusal = 'aborted'",
        "SpeechRecognition.prototype.start = () => { room.openings += 1 }",
    ],
    ids=["aborts", "never starts"],
)
def test_a_recogniser_that_never_listens_is_tried_only_twice(visit, table, script):
    tablet = visit(table(), script).press("Play by voice").skip().think(60)

    assert "dictation" in tablet.notice
    assert tablet.room("openings") == 2


def test_a_recogniser_that_never_ends_is_given_up_on(tablet):
    tablet.room("microphone.stop = () => {}")
    tablet.room("beginSpeaking()")

    assert_asked_again(tablet.answered(lambda: tablet.think(10.1)))


def test_words_that_are_never_called_final_still_count(tablet):
    tablet.room("microphone.stop = () => {}")
    tablet.room("say('truck stop', false)")

    assert tablet.answered(lambda: tablet.think(10.1)).player == "Ben"


@pytest.mark.parametrize("whole", ["truck stop", ["Truck", "truck stop"]], ids=str)
@pytest.mark.parametrize("confidence", [0, 0.8])
def test_androids_partial_result_does_not_cut_an_answer_short(tablet, whole, confidence):
    tablet.room("say('truck', true, 0)")
    assert tablet.think(1).phase == "listening"

    tablet.answered(lambda: (tablet.room(f"say({whole!r}, true, {confidence})"), tablet.think(1.3)))
    assert tablet.texts(".line.table")[1:] == ["Ann truck stop"]
    assert (tablet.player, tablet.counts) == ("Ben", FULL_LINKS)


def test_without_recognition_no_clock_starts_until_the_table_chooses_to_type(visit, table):
    deaf = "delete window.SpeechRecognition; delete window.webkitSpeechRecognition"
    tablet = visit(table(deck=DECK), deaf).type(CHAIN_GAME).reload()
    tablet["#start-by-voice"].click()

    assert "no speech recognition" in tablet.notice
    assert tablet.phase == "waiting"
    assert tablet.press("Carry on by typing").type("truck stop").player == "Ben"


def test_it_is_a_choice_at_a_table_with_speech_of_its_own(visit, table):
    tablet = visit(table(local=True, deck=DECK))
    tablet.page.get_by_label("browser\u2019s own speech").check()

    assert tablet.press("Play by voice").say(CHAIN_GAME, "truck stop").player == "Ben"
    assert [url for url in tablet.requested if "api/hear" in url or "api/voice" in url] == []
