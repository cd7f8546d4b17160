"""Conversations at an Echo with a display. Each stops at a screen worth looking at."""

from itertools import pairwise
from unittest.mock import patch

from chain_game.content.calendar import FIRST_MONDAY
from chain_game.games import rival
from chain_game.host.saving.store import StoreError
from chain_game.host.state.memory import Result
from chain_game.storage.sqlite import SqliteStore
from family import Family

CHAINS = [
    "peanut butter knife edge case study hall",
    "fire truck stop sign language school bus",
    "ice cream cheese cake walk way side",
    "hot dog house",
    "sun flower pot",
    "rain bow tie",
    "tooth brush fire",
]
LONG_WORDS = [
    "commonwealthmen",
    "mammographology",
    "wholesomenesses",
    "accommodatingly",
    "misunderstanded",
    "newspaperwomans",
    "uncompromisable",
    "whatchamacallum",
    "woodworkmanship",
]
LONG_CHAINS = [" ".join(LONG_WORDS), " ".join(LONG_WORDS[:3])]
WORDIEST_CHAIN = "china town cup cake walk way side spider monkey"
TEN = ["Ann", "Ben", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal", "Ivy", "Jo"]
TEN_LONG = [f"{name} Wolfeschlegelsteinhausen-Bergerdorff"[:30] for name in TEN[:-1]]
TEN_LONG += ["Mw" * 15]
LOOKALIKES = ["${viewport.dpi}", "@upright", "<b>Bo</b>", "#{1}x"]
TEN_CYRILLIC = [f"{first}{'вятославовичевна' * 2}"[:30] for first in "БГДЖЗКЛМПС"]
TEN_CHINESE = ["".join(chr(0x4E00 + 613 * it + seat) for it in range(30)) for seat in range(10)]

SCENES = {}


def scene(play):
    SCENES[play.__name__] = play
    return play


def family_at_a_display(home, **settings):
    return Family(home, screen=True, **settings)


def document_in(heard):
    (directive,) = heard.response["response"]["directives"]
    assert directive["type"] == "Alexa.Presentation.APL.RenderDocument"
    return directive["document"]


def chain_game(home, players=("Ann", "Ben", "Cy"), card="fire truck", links=""):
    family = family_at_a_display(home, deck=[card])
    family.start(f"play the chain game with {', '.join(players)}{links}")
    assert list(family.table["links"]) == list(players)
    return family


def together(home, players=("Ann", "Ben", "Cy")):
    family = family_at_a_display(home, deck=["fire truck"])
    family.start(f"play the chain game together with {', '.join(players)}")
    assert list(family.table["teams"].values()) == [list(players)]
    return family


def give_up(family):
    while not family.table["winners"]:
        family.say("ready" if family.asking == "ready" else "pass")
    return family


def chain_words(home, players=("Ann", "Ben"), chains=CHAINS):
    family = family_at_a_display(home, chains=chains)
    family.start(f"play chain words with {', '.join(players)}")
    seated = family.table["teams"].values() or [family.table["scores"]]
    assert {name for seat in seated for name in seat} == set(players)
    return family


def solve(family, links=1):
    """Says the top missing link, which a family knows from having written the chains."""
    written = [line.split() for line in family.settings.chains.read_text().splitlines()]
    for _ in range(links):
        shown = family.table["chain"]
        (words,) = (it for it in written if (it[0], it[-1]) == (shown[0], shown[-1]))
        family.say(" ".join(next(it for it in pairwise(words) if it[1] not in shown)))
    return family


def to_the_wagers(family):
    while family.asking != "wager":
        if family.asking == "ready":
            family.say("ready")
        else:
            solve(family)
    return family


def then(family, *lines):
    family.say(*lines)
    return family


@scene
def lobby(home):
    family = family_at_a_display(home)
    family.launch()
    return family


@scene
def who_is_playing(home):
    return then(lobby(home), "play the chain game")


@scene
def first_game(home):
    return then(lobby(home), "yes")


@scene
def how_many(home):
    return then(who_is_playing(home), "no names")


@scene
def who_is_me(home):
    return then(who_is_playing(home), "me and Sarah")


@scene
def who_plays_solo(home):
    family = then(chain_game(home), "stop")
    family.launch(minutes_later=60)
    family.say("new game", "play solo chain words")
    assert (family.asking, family.table["suggestions"]) == ("players", [])
    return family


@scene
def saved_game(home):
    family = then(chain_game(home), "pass", "stop")
    family.launch(minutes_later=60)
    return family


@scene
def fullest_saved_game(home):
    family = chain_game(home, TEN_LONG)
    family.say(f"{TEN_LONG[0]} needs a hand", "no repeats", "talk less", "make it easier", "stop")
    family.launch(minutes_later=60)
    return family


@scene
def saved_solo(home):
    family = then(solo(home), "stop")
    family.launch(minutes_later=60)
    return family


@scene
def whose_solo(home):
    family = then(solo(home), "change Player 1 to Ann", "Ben needs a hand", "stop")
    family.launch(minutes_later=60)
    return family


@scene
def overheard(home):
    return then(first_to_play(home), "play solo as Ben")


@scene
def one_person(home):
    return then(chain_game(home), "Cy is leaving", "Max needs a hand", "change Max to Cy")


@scene
def no_room(home):
    family = lobby(home)
    with patch("chain_game.host.table.limits.MOST_SOLOS", 1):
        return then(family, f"play solo as {TEN_LONG[0]}", "play solo as Ben")


@scene
def who_else(home):
    return then(who_is_playing(home), "Ann", "Max", "Max is six")


@scene
def arranged(home):
    family = who_is_playing(home)
    family.note(family.echo.touch({"command": "arrange", "who": {"names": ["Ann", "Ben"]}}))
    return family


@scene
def lineup(home):
    return then(who_is_playing(home), "truck stop")


@scene
def confirm(home):
    return then(solo(home), "I give up")


@scene
def longest_confirm(home):
    return then(chain_game(home, TEN_LONG[:2]), f"she's called {TEN_LONG[-1]}")


@scene
def forget_us(home):
    return then(card(home), "forget us")


@scene
def forget_rulings(home):
    return then(card(home), "truck banana", "that counts", "forget our rulings")


@scene
def forget_words(home):
    return then(lobby(home), "add the card fire drill", "forget our own words")


@scene
def answer_or_restart(home):
    return then(chain_game(home, card="game over"), "start over")


@scene
def fullest_lobby(home):
    family = chain_game(home, TEN_LONG)
    family.say(*(f"{name} needs a hand" for name in TEN_LONG[:5]), "no repeats", "talk less")
    family.say(f"give {TEN_LONG[6]} more time", "four links each", "make it easier")
    give_up(family).say("stop")
    family.launch()
    family.say("play chain words")
    assert family.asking == "same_players"
    assert len(family.table["lobby"]["house_rules"]) > 4
    return family


@scene
def card(home):
    return chain_game(home)


@scene
def growing_chain(home):
    return then(card(home), "truck stop", "stop sign", "sign language", "body language")


@scene
def vote(home):
    return then(card(home), "truck stop", "challenge")


@scene
def new_game(home):
    return then(card(home), "truck stop", "new game")


@scene
def horn(home):
    return then(card(home), "truck stop", "pass")


@scene
def tiebreak_begins(home):
    return then(chain_game(home, TEN[:4], links=", one link each"), "pass")


@scene
def tiebreak(home):
    return then(tiebreak_begins(home), "ready", "truck stop")


@scene
def knocked_out(home):
    return then(tiebreak(home), "pass")


@scene
def winner(home):
    return then(knocked_out(home), "ready", "pass")


@scene
def finished_early(home):
    return then(horn(home), "ready", "fire drill", "pass", "finish the game")


@scene
def drawn(home):
    return then(tiebreak_begins(home), "call it a draw")


@scene
def ten_awards(home):
    family = chain_game(home, TEN_LONG, "international trade", ", one link each")
    family.say("international criminal court", "international labour organization")
    return give_up(family)


@scene
def helping_hand(home):
    return then(chain_game(home, ["Ann", "Max", "Cy"]), "Max is six", "truck stop")


@scene
def quick(home):
    family = family_at_a_display(home, deck=["fire truck"])
    return then(family.start("play a quick game with Ann and Ben"), "truck stop")


@scene
def pressure(home):
    return then(quick(home), "stop sign", "sign language", "body language")


@scene
def tie_at_the_whistle(home):
    family = family_at_a_display(home).start(f"play a quick game with {', '.join(TEN[:6])}")
    while not (family.table["contenders"] or family.table["winners"]):
        said = {it["combination"] for it in family.table["played"]}
        ways = rival.ways_on(family.table["combination"], 3, None)
        fresh = [it for it in ways if family.table["spent_link"] not in it.split()]
        family.say(
            "ready" if family.asking == "ready" else next(it for it in fresh if it not in said)
        )
    assert "whistle" in family.text
    return family


@scene
def pressure_together(home):
    family = then(together(home, TEN_LONG), "make it a quick game")
    return then(family, "truck stop", "stop sign", "sign language", "body language")


@scene
def one_of_ten_helped(home):
    return then(chain_game(home, TEN), "Jo is six", "truck stop")


@scene
def together_horn(home):
    return then(together(home), "truck stop", "pass")


@scene
def together_over(home):
    return give_up(then(together(home), "truck stop", "stop sign"))


@scene
def chasing_a_record(home):
    return then(together_over(home), "yes", "fire drill")


@scene
def new_record(home):
    return give_up(then(chasing_a_record(home), "drill bit", "power drill"))


@scene
def ten_together(home):
    return then(together(home, TEN_LONG), "truck stop", "stop sign", "sign language")


@scene
def ten_together_over(home):
    return give_up(ten_together(home))


@scene
def survival_over(home):
    return give_up(then(together(home, ["Ann"]), "truck stop"))


@scene
def us_against_alexa(home):
    return then(card(home), "Cy is six", "us against Alexa", "yes", "truck stop")


@scene
def alexa_beaten(home):
    family = family_at_a_display(home, deck=["fire truck"])
    family.start("play the chain game with Ann and Ben, one link each")
    family.say("make Alexa easy", "us against Alexa", "yes")
    said = set()
    while not family.table["winners"]:
        said.add(family.table["combination"])
        ways = [it for it in rival.ways_on(family.table["combination"], 3, None) if it not in said]
        said.update(ways[:1])
        family.say("ready" if family.asking == "ready" else ways[0])
    return family


@scene
def offer(home):
    family = chain_game(home, ["Max", "Ann"])
    return then(family, "pass", "ready", "fire drill", "pass")


@scene
def longest_offer(home):
    family = chain_game(home, TEN_LONG[::-1])
    family.say("pass", "ready", "fire drill", "drill bit", "power drill", "power cut", "hair cut")
    family.say("hair brush", "tooth brush", "tooth fairy", "fairy tale", "pass")
    assert "helping hand" in family.table["heading"]
    return family


def themed(home, game):
    family = family_at_a_display(home).start("use the film cards")
    return then(family, game)


@scene
def themed_card(home):
    return themed(home, f"play a quick game with {', '.join(TEN)}")


@scene
def themed_column(home):
    return themed(home, f"play chain words with {', '.join(TEN)}")


@scene
def stuck(home):
    return then(horn(home), "ready", "pass", "which words did we get stuck on")


@scene
def longest_stuck(home):
    deck = [" ".join(LONG_WORDS[first:][:3]) for first in range(7)]
    family = family_at_a_display(home, deck=deck)
    family.start(f"play the chain game with {', '.join(TEN_LONG)}")
    return then(family, *["pass", "ready"] * 14, "which words did we get stuck on")


@scene
def goodbye(home):
    return then(card(home), "stop")


@scene
def most_links(home):
    return chain_game(home, TEN[:2], links=", eighteen links each")


@scene
def ten_players(home):
    return then(chain_game(home, TEN), "truck stop", "pass", "ready", "fire drill")


@scene
def longest_card(home):
    return chain_game(home, TEN_LONG, " ".join(LONG_WORDS[:3]))


@scene
def longest_chain(home):
    family = chain_game(home, TEN_LONG, "international trade")
    family.say(
        "international criminal court",
        "international labour organization",
        "international court of justice",
        "hong kong international airport",
    )
    assert family.table["length"] == 5
    return family


@scene
def longest_horn(home):
    return then(chain_game(home, TEN_LONG[::-1]), "pass")


@scene
def longest_winner(home):
    return then(chain_game(home, TEN_LONG[:2], links=", one link each"), "pass")


@scene
def lookalike_names(home):
    return chain_game(home, LOOKALIKES)


@scene
def similar_names(home):
    return chain_game(home, ["Grandma", "Grandpa", "Player 3", "Player 4", "Aunt Sue", "Aunt Jo"])


@scene
def teams(home):
    family = family_at_a_display(home, chains=CHAINS)
    return solve(
        family.start(f"play chain words with Christopher, Alexandra, {', '.join(TEN[2:])}")
    )


@scene
def column(home):
    return chain_words(home)


@scene
def hints_and_streak(home):
    family = then(column(home), "bottom", "hint", "bottom", "hint")
    return solve(family, 2)


@scene
def clue(home):
    return then(chain_words(home, chains=CHAINS[1:2]), "top", "give me a clue")


@scene
def helped_guesser(home):
    family = chain_words(home)
    return then(family, f"{family.table['turn']} is six")


@scene
def longest_clues(home):
    family = chain_words(home, TEN_LONG, [WORDIEST_CHAIN])
    family.say("top", "give me a clue", "bottom", "give me a clue")
    family.say(*["top", "hint", "bottom", "hint"] * 2)
    assert sum(map(bool, family.table["meanings"])) == 2
    return family


@scene
def longest_teams(home):
    return solve(chain_words(home, TEN_LONG, LONG_CHAINS), 2)


@scene
def picked(home):
    return then(hints_and_streak(home), "top")


@scene
def bonus(home):
    return solve(column(home), 5)


@scene
def final_first(home):
    return then(solve(column(home)), "finish the game")


@scene
def match_finished_early(home):
    return then(final_first(home), "no")


@scene
def wager(home):
    return to_the_wagers(then(solve(column(home)), "hint"))


@scene
def final_chain(home):
    return then(wager(home), "wager seven", "wager nine")


@scene
def reveal(home):
    family = then(solve(final_chain(home)), "pass")
    assert family.table["reveal"]
    return family


@scene
def who_said(home):
    return then(reveal(home), "I said butter")


@scene
def longest_column(home):
    family = chain_words(home, TEN_LONG[-3:], LONG_CHAINS)
    return then(family, *["top", "hint"] * 14, *["bottom", "hint"] * 14)


@scene
def longest_column_solved(home):
    return solve(chain_words(home, TEN_LONG[-3:], LONG_CHAINS), 6)


@scene
def longest_wager(home):
    return to_the_wagers(longest_column_solved(home))


@scene
def longest_reveal(home):
    family = solve(then(longest_wager(home), "all of it"))
    family.say("pass", "pass")
    assert family.table["reveal"]
    return family


@scene
def no_final(home):
    return solve(chain_words(home, TEN_LONG[-3:], LONG_CHAINS[:1]), 7)


@scene
def shared_win(home):
    family = chain_words(home, TEN[:3], [CHAINS[0], CHAINS[3]])
    return give_up(family)


@scene
def solo(home):
    family = family_at_a_display(home, chains=CHAINS[:3]).start("play solo chain words")
    return then(solve(family), "hint", "hint")


@scene
def first_to_play(home):
    return solve(solo(home), 4)


@scene
def unranked(home):
    family = solo(home)
    with patch.object(SqliteStore, "add_result", side_effect=StoreError("down")):
        return solve(family, 4)


@scene
def dashboard(home):
    family = then(first_to_play(home), "yes", "hint")
    store = family.settings.open_store()
    for chain in family.settings.open_box().solo_chains():
        for other, misses in enumerate([0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 7]):
            store.add_result(f"other {other}", Result("Al", chain.id, "", 1000 - 10 * misses, 0))
    return solve(family, 5)


def play_the_day_s_chain(family, name, hints, days_later=0):
    """The family has looked its words up. An hour passes, so that nobody has overheard them."""
    family.launch(minutes_later=24 * 60 * days_later + 60)
    family.say(f"play solo as {name}", *["hint"] * hints)
    box = family.settings.open_box()
    words = box.days_chain(FIRST_MONDAY + family.table["number"] - 1).words
    return then(family, *(" ".join(pair) for pair in pairwise(words[:-1])))


@scene
def day_s_chain(home):
    return family_at_a_display(home).start("play today's chain")


@scene
def daily_habit(home):
    family = family_at_a_display(home)
    for name, hints, days_later in [("Ann", 0, 0), ("Ann", 2, 2), ("Ben", 1, 1), ("Ann", 2, 0)]:
        play_the_day_s_chain(family, name, hints, days_later).say("stop")
    play_the_day_s_chain(family, "Cy", 2, 1).say("stop")
    return play_the_day_s_chain(family, "Ann", 1)


@scene
def fullest_week(home):
    family = family_at_a_display(home)
    for name in TEN_LONG[:-1]:
        play_the_day_s_chain(family, name, 0).say("stop")
    return play_the_day_s_chain(family, TEN_LONG[-1], 1)


@scene
def longest_dashboard(home):
    chains = [" ".join(LONG_WORDS[first:][:4]) for first in range(6)]
    family = family_at_a_display(home, chains=chains)
    store = family.settings.open_store()
    for chain in family.settings.open_box().solo_chains():
        for other in range(0, 101, 4):
            store.add_result(f"other {other}", Result("Al", chain.id, "", 10 * other, 0))
    family.start(f"play solo chain words as {TEN_LONG[-1]}")
    for _ in chains[1:]:
        solve(family, 2).say("yes")
    return solve(then(family, "hint"), 2)
