"""Rules H1 to H9, as the page shows them."""

from browser.games import CHAIN_GAME, CHAIN_WORDS, CHAINS, DECK, FULL_LINKS
from family import EVENING

LONG_CHAIN = (
    *("truck stop", "stop sign", "sign language", "body language", "body guard", "guard dog"),
    *("hot dog", "hot water", "water bottle", "bottle top", "top hat", "hat trick"),
)


def test_a_helping_hand_has_no_clock_and_a_clue_button(visit, table):
    tablet = visit(table(deck=DECK)).press("The Chain Game").add_player("Ann", "Ben")
    tablet.press("Help for Ben").press("Start").skip()
    assert tablet.texts(".who:has(.hand) .name") == ["Ben"]
    assert (tablet.seconds, "give me a clue" in tablet.suggestions) == (5, False)

    assert tablet.type("truck stop").skip().seconds is None
    tablet.stay_silent(15).press("give me a clue")
    assert "Try one with" in tablet.texts(".line")[-1]
    assert (tablet.player, tablet.counts) == ("Ben", FULL_LINKS)


def test_together_the_table_shares_a_seat_and_a_record(visit, table):
    tablet = visit(table(deck=DECK)).press("The Chain Game").add_player("Ann", "Ben", "Cy")
    tablet.press("Play together").press("Start").type("truck stop", "stop sign")
    assert tablet.counts == {"The team": 3}
    assert (tablet.texts(".members li"), tablet.texts(".up")) == (["Ann", "Ben", "Cy"], ["Cy"])
    assert tablet.texts(".tally") == ["2 answers No record yet"]

    lose = ("pass", "ready", "pass", "ready", "pass")
    assert tablet.type(*lose).headline == "2 answers: a new record!"
    assert tablet.press("play again").texts(".tally") == ["0 answers Record: 2"]
    assert tablet.type(*lose).headline == "You made 0 answers"


def test_a_quick_games_clock_shortens(visit, table):
    tablet = visit(table(deck=DECK)).type("play a quick game with Ann and Ben")
    seconds = [tablet.type(answer).seconds for answer in LONG_CHAIN]
    assert seconds == [5] * 7 + [4] * 4 + [3]
    assert tablet.texts(".wanted .words") == ["use “trick”"]

    assert tablet.stay_silent(3).headline == "Ann broke the chain"


def test_a_meaning_is_told_at_no_cost(visit, table):
    tablet = visit(table(deck=DECK)).type(CHAIN_GAME, "what does fire truck mean").skip()

    assert len(tablet.texts(".line")[-1].split()) > 10
    assert (tablet.player, tablet.seconds, tablet.counts) == ("Ann", 5, FULL_LINKS)


def test_a_clue_stays_under_its_gap(visit, table):
    tablet = visit(table()).type(CHAIN_WORDS).press("clue")
    [clue] = tablet.texts(".link:nth-child(2) .meaning")
    assert clue.removeprefix("Clue ") in tablet.texts(".line")[-1]

    assert tablet.press("read the chain").texts(".meaning") == [clue]


def test_the_win_is_the_headline_over_an_award_that_was_earned(visit, table):
    tablet = visit(table(deck=DECK)).type(f"{CHAIN_GAME}, one link each", *LONG_CHAIN[:3])

    assert tablet.type("pass").headline == "Ann wins!"
    assert tablet.texts(".awards li") == ["Ann never broke a chain"]
    assert "Ann never broke a chain" in tablet.texts(".line")[-1]


def test_a_returning_household_is_shown_one_fresh_thing(visit, table, family):
    family(deck=DECK, chains=CHAINS).start(f"{CHAIN_GAME}, one link each").say("pass", "stop")
    tablet = visit(table(deck=DECK, chains=CHAINS, now=EVENING + 24 * 3600))

    assert "Last time the win went to Ben" in tablet.texts(".greeting")[0]
    assert tablet.press("Play by typing").type("rematch").counts == {"Ann": 1, "Ben": 1}


def test_an_offer_of_help_is_the_headline(visit, table):
    tablet = visit(table(deck=DECK)).type(CHAIN_GAME, "truck stop", "pass", "ready", "pass")
    assert tablet.headline.startswith("Would Ben like a helping hand")

    assert tablet.press("yes").texts(".who:has(.hand) .name") == ["Ben"]
    assert "helping hand" not in tablet.headline


def test_a_theme_is_chosen_and_named_in_play(visit, table):
    tablet = visit(table()).press("The Chain Game").add_player("Ann", "Ben")
    featured = tablet.button("This week").text_content().removeprefix("This week: ")
    assert tablet.press("This week").texts(".themes :checked") == [featured.capitalize()]
    assert tablet.press("This week").texts(".themes :checked") == ["None"]

    assert tablet.choose("Theme", "Food").press("Start").texts("#caption") == ["New card · food"]
