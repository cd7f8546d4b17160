"""A tablet that nobody touches stays awake, and a phone on silent still speaks."""

DEVICE = """
  room.locks = 0;
  const request = async () => (room.locks++, { release: () => room.locks-- });
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
  navigator.audioSession = { type: "auto" };
  room.hide = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
"""


def test_the_screen_stays_awake_only_while_a_game_is_attended(visit, table):
    tablet = visit(table(), DEVICE)
    assert tablet.room("locks") == 0
    assert tablet.press("Play by voice").hear_alexa_out().room("locks") == 1

    tablet.room("hide(true)")
    assert tablet.room("locks") == 0
    tablet.room("hide(false)")
    assert tablet.room("locks") == 1
    assert tablet.think(600).room("locks") == 0


def test_the_audio_session_plays_on_silent_and_lets_the_microphone_in(visit, table):
    tablet = visit(table(), DEVICE).press("Play by typing")
    assert tablet.page.evaluate("navigator.audioSession.type") == "playback"

    tablet["#microphone"].click()
    assert tablet.page.evaluate("navigator.audioSession.type") == "play-and-record"
