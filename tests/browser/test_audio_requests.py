"""The requests that carry sound, without a browser."""

import io

import pytest
import soundfile

from browser.games import CHAIN_GAME, DECK, FULL_LINKS
from browser.page import Page
from chain_game.devices.browser.app import MOST_AUDIO_BYTES
from chain_game.devices.browser.local_speech import LocalSpeech


@pytest.fixture
def page(family):
    return Page(family(deck=DECK).echo, LocalSpeech()).say(CHAIN_GAME)


def hear(page, pcm, query="step=1&overheard=0", kind="audio/pcm"):
    return page.client.post(f"/api/hear?{query}", data=pcm, content_type=kind)


def test_bad_audio_is_refused_with_its_reason(page):
    for request, status, reason in [
        ((bytes(MOST_AUDIO_BYTES + 2),), 413, "five seconds"),
        ((bytes(3),), 400, "damaged"),
        ((bytes(2), "step=1&overheard=-1"), 400, "overheard"),
        ((bytes(2), "overheard=0"), 400, "step"),
        ((bytes(2), "step=1&overheard=0", "audio/wav"), 415, "16,000 Hz"),
        ((bytes(2), "step=0&overheard=0"), 409, "moved on"),
        ((bytes(2), "step=1"), 409, "moved on"),
    ]:
        answer = hear(page, *request)
        assert (answer.status_code, reason in answer.json["error"]) == (status, True), reason

    assert hear(page, bytes(MOST_AUDIO_BYTES)).json["words"] is None
    assert (page.scene["step"], page.table["links"]) == (1, FULL_LINKS)


def test_audio_may_come_only_so_fast(page, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 2e9)
    answers = [hear(page, bytes(MOST_AUDIO_BYTES)) for _ in range(13)]
    assert [it.status_code for it in answers] == [200] * 12 + [429]
    assert "60 seconds of audio in any 10" in answers[-1].json["error"]

    monkeypatch.setattr("time.time", lambda: 2e9 + 11)
    assert hear(page, bytes(MOST_AUDIO_BYTES)).status_code == 200


def test_she_speaks_only_the_scenes_own_words(page):
    page.say("truck stop")
    samples, rate = soundfile.read(io.BytesIO(page.client.get("/api/voice?step=2&cue=1").data))
    assert len(samples) > rate / 2 and samples.max() > 0.1

    for query, status in [("step=2&cue=0", 404), ("step=2&cue=2", 404), ("step=1&cue=0", 409)]:
        assert page.client.get(f"/api/voice?{query}").status_code == status


def test_a_whisper_that_was_never_heard_is_no_move(page):
    assert page.post("whisper").status_code == 409
