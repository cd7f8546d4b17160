"""P2 to P4: players who have phones, at a table that keeps its own time."""

import json

import pytest

from chain_game.host.message import Phones

FINAL = ("tree house boat race track suit", "ice cream cheese")
WITH_PHONES = ("Ann", "Ben")


class Table:
    def __init__(self, home, words, phones):
        self.home, self.echo = home, home.echo
        self.echo.keep_time()
        home.start(words)
        self.echo.seat_phones(phones)

    def send(self, player, move):
        return self.echo.from_phone(player, move)

    def slate(self, player):
        return self.echo.slates[player]

    def public(self, *phones):
        """All that the table, and these phones, are given."""
        return json.dumps([self.echo.table, *map(self.slate, phones)])


@pytest.fixture
def chain_game(family):
    def start(phones=("Ann", "Ben", "Cy"), links=5):
        home = family(deck=["fire truck"])
        return Table(home, f"play the chain game with Ann, Ben and Cy, {links} links each", phones)

    return start


@pytest.fixture
def final(family):
    """Ann, Ben and Cy all have points, and the wagers are open."""

    def start(phones=WITH_PHONES):
        table = Table(family(chains=FINAL), "play chain words with Ann, Ben and Cy", phones)
        table.home.say("house", "pass", "boat", "pass", "race", "track")
        assert table.echo.table["asking"] == "wager"
        return table

    return start


def test_wagers_and_guesses_come_in_any_order_and_stay_secret(final):
    table = final()
    assert table.home.text.endswith("Cy, whisper your wager.")
    heard = table.send("Ben", "seven")
    assert (heard.text, heard.clock_runs_on, heard.table["done"]) == ("", True, ["Ben"])
    assert (table.slate("Ben")["slate"]["wager"], table.slate("Ann")["turn"]) == (7, "Ann")
    assert "7" not in table.public("Ann").replace(str(heard.table["sitting"]), "")
    assert table.home.say("three").text.endswith("On your phones: what do you wager?")
    assert "twenty seconds" in table.send("Ann", "nine").text
    assert table.send("Ann", "gherkin").text == ""
    table.home.say("cream")
    assert "gherkin" not in table.public("Ben")
    reveal = table.send("Ben", "cream").table["reveal"]
    assert sorted((it["player"], it["wager"], it["guess"]) for it in reveal) == [
        ("Ann", 9, "gherkin"),
        ("Ben", 7, "cream"),
        ("Cy", 3, "cream"),
    ]


def test_a_wager_that_is_refused_is_refused_in_private(final):
    table = final()
    assert table.send("Ann", "999").text == ""
    assert "more than you had" in table.slate("Ann")["slate"]["notice"]
    assert (table.slate("Ben")["slate"]["notice"], table.echo.table["done"]) == ("", [])


def test_a_second_wager_is_told_why_it_does_not_count(final):
    table = final()
    table.send("Ann", "nine")
    table.send("Ann", "two")
    slate = table.slate("Ann")["slate"]
    assert (slate["wager"], "just now" in slate["notice"]) == (9, True)


def test_a_phone_has_no_clock_on_its_wager_and_the_table_cannot_wager_for_it(final):
    table = final()
    assert table.home.say("three").table["seconds"] is None
    table.echo.time_up()
    assert table.home.say("ten").table["done"] == ["Cy"]


def test_a_freed_seat_goes_back_to_whispering(final):
    table = final()
    table.home.say("three")
    assert table.echo.seat_phones(["Ben"]).text.endswith("Ann, whisper your wager.")


def test_a_phone_may_wager_while_the_table_is_paused(final):
    table = final()
    table.home.say("stop the clock")
    heard = table.send("Ann", "nine")
    assert (heard.text, heard.table["asking"], heard.table["done"]) == ("", "ready", ["Ann"])


def test_with_a_phone_each_all_have_the_same_twenty_seconds(final):
    table = final(("Ann", "Ben", "Cy"))
    for player in ("Cy", "Ann", "Ben"):
        heard = table.send(player, "five")
    assert (heard.table["asking"], heard.table["seconds"]) == ("guess", 20)
    assert table.send("Cy", "cream").clock_runs_on
    reveal = table.echo.time_up().table["reveal"]
    assert {it["player"]: it["right"] for it in reveal} == {"Ann": False, "Ben": False, "Cy": True}


def test_a_phone_answers_only_on_its_own_turn(chain_game):
    table = chain_game()
    heard = table.send("Ben", "truck stop")
    assert (heard.text, heard.table["turn"], heard.clock_runs_on) == ("", "Ann", True)
    assert table.send("Ann", "truck stop").table["turn"] == "Ben"


@pytest.mark.parametrize(
    "move",
    [
        *("forget us", "undo", "remove Ben", "change Ben to Ken", "stop", "finish the game"),
        *("no repeats", "new game", "forget our rulings", "horn", {"command": "forget_us"}),
    ],
)
def test_a_phone_does_nothing_in_anothers_name_and_nothing_that_deletes(chain_game, move):
    table = chain_game()
    before = table.send("Ann", "truck stop").table
    for player in ("Ann", "Ben"):
        assert table.send(player, move).table == before
    assert table.slate("Ann")["lobby"] is None


def test_the_horn_goes_round_and_through_a_tiebreak(chain_game):
    table, holders = chain_game(links=1), []
    while not table.echo.table["winners"]:
        (holder,) = (it for it in ("Ann", "Ben", "Cy") if "the horn" in table.slate(it)["buttons"])
        holders.append(holder)
        assert table.send(holder, {"command": "horn"}).horn
        table.send("Ben", "ready")
    assert (holders, table.echo.table["winners"]) == (["Cy", "Ann"], ["Cy"])


def test_only_the_timekeeper_allows_an_answer(chain_game):
    table = chain_game()
    table.home.say("fire banana")
    assert table.send("Ben", "that counts").table["turn"] == "Ann"
    table.send("Cy", "horn")
    after = table.send("Cy", "that counts").table
    assert (after["combination"], after["links"]["Ann"]) == ("fire banana", 5)


def test_the_table_cannot_say_the_horn(chain_game):
    assert not chain_game().home.say("sound the horn").horn


@pytest.mark.parametrize(("votes", "links"), [(("no", "no"), 4), (("no", "yes", "yes"), 5)])
def test_phones_vote_until_there_is_a_majority(chain_game, votes, links):
    table = chain_game()
    table.send("Ann", "truck stop")
    table.send("Ben", "challenge")
    for player, vote in zip(("Ben", "Cy", "Ann"), votes, strict=False):
        assert table.echo.table["asking"] == "vote"
        table.send(player, vote)
    assert (table.echo.table["links"]["Ann"], table.echo.table["asking"] == "vote") == (
        links,
        False,
    )


def test_a_solo_chain_at_the_table_is_on_nobody_elses_phone(family):
    home = family(chains=FINAL).start("play chain words with Ann and Ben")
    home.say("stop")
    table = Table(home, "play solo as Ann", WITH_PHONES)
    table.send("Ann", "house")
    assert "house" not in json.dumps(table.slate("Ben"))


def test_a_phone_with_no_solo_chain_left_starts_no_other_game(family):
    family(chains=FINAL).start("play solo as Ben").say("I give up", "yes")
    echo = family(chains=FINAL, name="phone").echo
    echo.keep_time()
    echo.phones = Phones(("Ben",), "Ben", is_alone=True)
    assert "every solo chain" in echo.launch().text
    assert [echo.say(it).table["asking"] for it in ("yes", "play again")] == ["game", "game"]


def test_a_phone_plays_its_players_solo_chain_in_a_session_of_its_own(family):
    family(chains=FINAL).start("play chain words with Ann and Ben")
    echo = family(chains=FINAL, name="phone").echo
    echo.keep_time()
    echo.phones = Phones(("Ben",), "Ben", is_alone=True)
    assert echo.launch().table["scores"] == {"Ben": 1000}
    for words in ("hint", "this is Ann", "forget us", "house"):
        echo.say(words, typed=True)
    assert (echo.slates["Ben"]["scores"], echo.slates["Ben"]["chain"][1]) == ({"Ben": 990}, "house")
