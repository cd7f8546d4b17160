"""What the platform is known, or feared, to do."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from msgspec.structs import replace

from chain_game.alexa import clock, time_zone
from chain_game.alexa.envelope import checked
from chain_game.alexa.skill import Skill
from chain_game.devices.echo import Device, Echo
from chain_game.devices.playback import seconds_to_play
from chain_game.language.speech import Pause, Sound
from family import EVENING


@pytest.mark.parametrize("sound", Sound)
def test_the_skill_knows_how_long_each_clip_lasts(sound):
    assert clock.duration((sound,)) == seconds_to_play((sound,))


def test_she_takes_under_two_seconds_between_good_answers(chain_game):
    assert seconds_to_play(chain_game().say("truck stop").speech) < 2


@pytest.mark.parametrize("speech_rate", [0.8, 1, 1.2])
def test_a_final_guess_after_too_slow_does_not_score(chain_words, speech_rate):
    home = chain_words(chains=("tree house boat race", "ice cream cheese"), speech_rate=speech_rate)
    late = home.say("house", "boat", "ten").table["turn"]
    assert "Too slow" in home.stay_silent().text
    home.say("cream")
    assert home.say("pass").table["scores"][late] == 20


def test_breaks_in_a_row_stay_within_ten_seconds(family):
    names = ", ".join(f"Bartholomew Montgomery {it}" for it in "ABCDEFGHJK")
    home = family().start(f"play the chain game with {names}")
    pauses = [it.seconds for it in home.stay_silent().speech if isinstance(it, Pause)]
    assert 5 < sum(pauses) <= 10
    assert sum(home.say("ready").table["links"].values()) == 29


def test_a_relaunch_inside_the_session_is_a_choice_of_the_chain_game(family):
    home = family()
    home.launch()
    assert home.note(home.echo.send("LaunchRequest")).table["asking"] == "players"


def test_a_relaunch_in_a_new_session_does_not_put_the_same_menu_for_ever(family):
    home = family()
    home.launch()
    assert home.launch().table["asking"] == "chain_game"
    assert home.say("yes", "Ann and Ben").table["game"] == "chain_game"


def test_a_relaunch_in_mid_game_keeps_the_game(chain_game):
    home = chain_game()
    home.say("truck stop")
    home.note(home.echo.send("LaunchRequest"))
    assert home.say("ready").text == "Ben: truck stop."


@pytest.mark.parametrize(
    "said",
    [
        "play against",
        "play the chain game against",
        "play chain words against",
        "play against on hard",
    ],
)
def test_her_name_may_be_cut_from_a_request(family, said):
    table = family().start(said).table
    assert sorted(table["links"] or table["scores"]) == ["Alexa", "Player 1"]


def test_the_days_chain_changes_at_the_households_own_midnight(family):
    def todays(zone, hours):
        home = family(user=f"{zone} {hours}")
        skill = Skill(replace(home.settings, time_zone=zone))
        echo = Echo(skill.invoke, home.echo.device, EVENING + 3600 * hours)
        return echo.launch("play solo chain words").table["chain"]

    # EVENING is 08:00 in London, and 21:00 in Auckland.
    assert todays(None, 0) == todays(None, 4) == todays("Pacific/Auckland", 0)
    assert todays("Pacific/Auckland", 4) == todays(None, 24) != todays(None, 4)
    assert todays("Nowhere/Land", 4) == todays(None, 4)


@pytest.fixture
def amazon(monkeypatch):
    class Settings(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append((self.path, self.headers["Authorization"]))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps("Asia/Kolkata").encode())

    asked = []
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(time_zone, "_PATIENCE_SECONDS", 30)
    with HTTPServer(("127.0.0.1", 0), Settings) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", asked
        server.shutdown()


def test_only_amazon_is_asked_for_the_time_zone(family, amazon):
    endpoint, asked = amazon
    request = Echo(family().skill.invoke, Device(name="a/b")).launch().request
    request["context"]["System"] |= {"apiEndpoint": endpoint, "apiAccessToken": "token"}
    assert (time_zone.utc_offset("ask", checked(request)), asked) == (None, [])
    assert time_zone.utc_offset("ask", checked(request), [endpoint]) == 330
    assert asked == [("/v2/devices/a%2Fb/settings/System.timeZone", "Bearer token")]
