from statistics import median

import pytest

from chain_game.devices.playback import seconds_to_play
from chain_game.language.speech import Sound
from scripts import CHAINS, MAIN_CHAINS, ONE_LINK_CHAINS, solve, top_answer


def scores(home):
    return list(home.table["scores"].values())


def fill_in(home):
    """Passes until hints have filled in the highest gap."""
    answer, shown = top_answer(home.table), home.table["chain"]
    for _ in answer:
        assert home.table["chain"] == shown
        home.say("pass")


def test_a_whole_match_for_two(chain_words):
    home = chain_words()
    one, two = home.table["scores"]

    # Round one is worth 10, and each right guess in a streak adds 10.
    solve(home, 2)
    assert scores(home) == [10 + 20, 0]
    # Their own miss does not end the streak, since the other player misses too.
    assert home.say("pass").table["turn"] == two
    assert home.say("pass").table["turn"] == one
    solve(home, 3)
    assert scores(home) == [30 + 30 + 40 + 50, 0]
    # The bonus chain is in the streak, and its solver starts the next round.
    assert (home.table["stage"], home.table["turn"]) == ("bonus", one)
    solve(home)
    assert scores(home) == [150 + 60, 0]

    # The streak of six crosses into round two, which is worth 20.
    solve(home)
    assert scores(home) == [210 + 20 + 60, 0]
    home.say("pass")
    solve(home, 4)
    assert scores(home) == [290, 20 + 30 + 40 + 50]
    # A missed bonus chain is told, and the same player starts round three.
    bonus = top_answer(home.table)
    assert bonus in home.say("pass").text
    assert (home.table["round"], home.table["turn"]) == (3, two)

    # Round three is worth 30, and the streak of four still stands.
    solve(home, 5)
    solve(home)
    assert scores(home) == [290, 140 + 70 + 80 + 90 + 100 + 110 + 120]

    assert (home.asking, home.table["chain"]) == ("wager", [None, None, None])
    home.say("all of it", "wager two hundred")
    assert 19 <= seconds_to_play([it for it in home.heard.speech if it is Sound.TICKING]) <= 21
    home.say(top_answer(home.table), "banana")
    assert scores(home) == [290 + 290, 710 - 200]
    assert home.table["winners"] == [one]


def test_a_whole_match_for_three_with_hints_and_a_shared_win(chain_words):
    home = chain_words("Ann, Ben and Cy")
    order = list(home.table["scores"])

    # Another player's right guess ends a streak.
    solve(home, 2)
    home.say("pass")
    solve(home)
    home.say("pass", "pass")
    solve(home)
    assert scores(home) == [10 + 20 + 10, 10, 0]

    # Hints fill in the last link: no points, no bonus chain, and the next player starts.
    misses = len(top_answer(home.table))
    fill_in(home)
    assert (home.table["stage"], home.table["round"]) == ("main", 2)
    assert home.table["turn"] == order[misses % 3]
    while home.table["stage"] == "main":
        home.say("pass")
    assert scores(home) == [40, 10, 0]

    # The player with no points is not asked to wager, but may guess.
    assert [home.table["turn"], home.say("twenty").table["turn"]] == order[:2]
    home.say("ten")
    answer = top_answer(home.table)
    home.say("pass", answer, answer)
    assert scores(home) == [40 - 20, 10 + 10, 0]
    assert home.table["winners"] == order[:2]


def test_the_order_of_play_is_drawn(chain_words):
    assert {chain_words(seed=seed, user=str(seed)).table["turn"] for seed in range(10)} == {
        "Ann",
        "Ben",
    }


@pytest.mark.parametrize(
    ("players", "teams"),
    [
        ("Ann, Ben, Cy and Di", ["Ann and Cy", "Ben and Di"]),
        ("A1, B1, C1, D1, E1 and F1", ["A1 and D1", "B1 and E1", "C1 and F1"]),
    ],
)
def test_four_or_more_play_in_teams(chain_words, players, teams):
    home = chain_words(players)
    assert len(home.table["scores"]) == len(teams)
    assert all(team in home.text for team in teams)


def test_a_short_match_has_chains_of_five(family):
    assert len(family().start("play a short match with Ann and Ben").table["chain"]) == 5


@pytest.mark.parametrize(
    "chains", [MAIN_CHAINS[:1], ONE_LINK_CHAINS[:1], ONE_LINK_CHAINS, CHAINS[1:5]]
)
def test_a_file_of_few_chains_makes_a_shorter_match_with_no_chain_twice(chain_words, chains):
    home, met = chain_words(chains=chains), {}
    while not home.table["winners"]:
        if home.asking == "wager":
            home.say("nothing")
            continue
        met[home.table["stage"], home.table["round"]] = home.table["chain"][0]
        solve(home)
    assert (
        len(set(met.values()))
        == len(met)
        == min(len(chains), 3 if chains == ONE_LINK_CHAINS else 7)
    )


def test_no_chain_comes_again_until_all_have_been_met(chain_words):
    firsts = [chain_words().table["chain"][0] for _ in range(6)]
    assert sorted(firsts[:3]) == ["apple", "peanut", "snow"]
    assert firsts[3:] == firsts[:3]


def test_undo_takes_back_a_guess(chain_words):
    home = chain_words()
    before = home.table
    assert home.say("pass", "undo").table == before


def test_undoing_a_silent_guess_gives_nothing_away(chain_words):
    home = chain_words()
    bonus = solve(home, 5).table
    home.stay_silent()
    assert home.say("undo").table == bonus
    assert top_answer(bonus) not in home.text


def test_little_is_said_between_guesses(chain_words):
    home = chain_words()
    while home.asking != "wager":
        home.say("pass")
        if home.asking != "wager":
            solve(home)
    assert median(len(heard.text) for heard in home.transcript) <= 90


@pytest.fixture
def wagering(chain_words):
    """One player has 20 points and the other 30, and the final chain is ICE CREAM CHEESE."""
    home = chain_words(chains=("apple tree house boat race track", "ice cream cheese"))
    home.say("tree", "pass", "house", "boat", "pass", "race")
    home.one, home.two = home.table["scores"]
    assert scores(home) == [20, 30]
    return home


@pytest.mark.parametrize(
    ("said", "wager"), [("all of it", 20), ("half", 10), ("nothing", 0), ("15", 15), ("for", 4)]
)
def test_wagers_are_kept_secret_until_the_reveal(wagering, said, wager):
    home = wagering
    told = [home.say(said), home.say("thirty"), home.say("cream")]
    assert not any(char.isdigit() for heard in told for char in heard.text)
    assert not any("cream" in heard.text + str(heard.table) for heard in told)
    assert scores(home) == [20, 30]

    reveal = home.say("banana").text
    assert f"{home.one} wagered {wager}, and said cream" in reveal
    assert f"{home.two} wagered 30, and said banana" in reveal
    assert scores(home) == [20 + wager, 0]


@pytest.mark.parametrize("said", ["fifty", "minus five", "banana", "?"])
def test_a_wager_that_cannot_stand_is_asked_again(wagering, said):
    heard = wagering.say(said)
    assert (wagering.asking, wagering.table["turn"]) == ("wager", wagering.one)
    assert "50" not in heard.text


def test_the_clue_has_no_position(wagering):
    assert wagering.table["clue"] in ("ice", "cheese")
    told = wagering.say("read the chain").text
    assert ("ice" in told) != ("cheese" in told)


def test_silence_is_no_wager_and_no_guess(wagering):
    home = wagering
    home.stay_silent()
    home.say("ready", "ten")
    home.stay_silent()
    home.say("ready")
    home.stay_silent()
    home.say("ready")
    assert (scores(home), home.asking) == ([20, 20], "play_again")


def test_a_misheard_wager_or_guess_is_put_right_after_the_reveal(wagering):
    home = wagering
    assert home.say("five", "thirty", "cream", "dream").table["winners"] == [home.one]

    home.say("I said thirteen")
    assert scores(home) == [25, 30 - 13]
    home.say("I said cream")
    assert home.asking == "who_said"
    home.say(home.two)
    assert (scores(home), home.table["winners"]) == ([25, 30 + 13], [home.two])
