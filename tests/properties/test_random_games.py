"""Seeded random evenings. `Family` checks that each response is valid and that none is a fault."""

from random import Random

import pytest

from chain_game.language.acts import Command
from chain_game.language.patterns import samples
from family import EVENING
from scripts import SENTENCES, SLOTS, good_answers

NAMES = ["Ann", "Ben", "Cy", "D'Arcy", "Zoë", "<b>", "Grandma Josephine", "Hal", "Ivy", "Jo"]
TALK = [
    *("mom he's looking at me", "ha ha ha", "ice cream", "?", "um", "yes", "no", "ready", "🎉"),
    *("help", "repeat", "what's the score", "the rules", "whose turn is it", "pass", "x q r"),
    "and then I said to him that he should really go and put the dog out before it rains",
]
MOVES = [
    *("undo", "that counts", "I said it", "challenge", "what could I have said", "add Alexa"),
    *(
        "add Max",
        "Ben is leaving",
        "change Ann to Nan",
        "relaxed clock",
        "normal clock",
        "be brief",
    ),
    *("be chatty", "no repeats", "no same link word", "give Cy an extra link", "easy deck"),
]
DETAILS = [
    "two",
    "with Ann and Ben",
    "Cy 3",
    "me",
    "Alexa",
    "with Ann, Ben, Cy, Hal and Alexa",
    "<&>",
]
# Far from the test's own words and Alexa's, so that hearing one means that it was given away.
CHAINS = (
    "walrus pickle trumpet lantern cactus",
    "meadow pretzel goblin anchor violin",
    "saddle waffle comet pelican tulip",
    *("igloo marble otter", "banjo turnip falcon", "kettle donkey quilt", "nutmeg wizard parrot"),
)


def random_family(family, luck, **options):
    return family(
        seed=luck.randrange(1000),
        now=EVENING + luck.random(),
        speech_rate=luck.choice([0.75, 1.25, luck.uniform(0.75, 1.25)]),
        delay=luck.choice([0.75, 1.25, luck.uniform(0.75, 1.25)]),
        **options,
    )


def act(home, luck, words):
    """Says the words after a random delay, or stays silent, or comes back after a close."""
    if not home.echo.listening:
        return home.launch(minutes_later=luck.choice([1, 60]))
    if luck.random() < 0.2:
        return home.stay_silent(tell_skill=luck.random() < 0.5)
    return home.say(words, after=luck.choice([0, 7.9, luck.uniform(0, 8)]))


def chain_game_words(home, luck, moves):
    roll = luck.random()
    if home.asking == "combination" and roll < 0.4:
        return next(good_answers(home.table), "pass")
    if home.asking == "combination" and roll < 0.55:
        return f"{home.table['combination'].split()[0]} {luck.choice(['giraffe', 'spatula'])}"
    if home.asking != "combination" and roll < 0.6:
        return "no" if home.asking == "vote" else "ready"
    return luck.choice([it for it in TALK + moves if it != "no" or home.asking != "resume"])


def stake(table):
    """What the horns can take: links, and in a tiebreak, places."""
    knocked_out = table["contenders"] and sum(
        links == max(table["links"].values()) and name not in table["contenders"]
        for name, links in table["links"].items()
    )
    return sum(table["links"].values()) - (knocked_out or 0)


@pytest.mark.parametrize("moves", [[], MOVES], ids=["plain", "with the table's moves"])
@pytest.mark.parametrize("seed", range(40))
def test_nobody_pays_without_a_horn_and_nobody_pays_twice(family, seed, moves):
    luck = Random(seed)
    home = random_family(family, luck)
    home.start(
        f"play the chain game with {', '.join(NAMES[: luck.randint(2, 10)])}, two links each"
    )
    unpaid = 0
    for _ in range(2000):
        before = home.table
        words = chain_game_words(home, luck, moves)
        if unpaid and before["asking"] == "combination" and words in ("yes", "no"):
            words = "ready"  # after the last horn, a yes would start another game
        heard = act(home, luck, words)
        if heard.table["links"] is None or before["winners"]:
            break
        unpaid += heard.horn
        if heard.response is None:
            continue

        paid = stake(before) - stake(heard.table)
        said = heard.request["request"].get("intent") and words
        if said not in moves:
            assert 0 <= paid <= unpaid, "paid with no horn, or twice"
            if paid < unpaid and before["asking"] != "vote":  # A2 may give another link back
                # The skill could not tell that the horn played, so the turn is asked again.
                assert heard.request["request"]["type"] == "LaunchRequest" or said in TALK
                assert heard.table["combination"] == before["combination"]
        unpaid = 0
        if heard.table["winners"]:
            break
    else:
        pytest.fail("the game never ended")


def chain_words_words(home, luck, moves):
    table, roll = home.table, luck.random()
    if table["asking"] == "wager" and roll < 0.7:
        return luck.choice(["seven", "half", "nothing", "a million"])
    if table["asking"] in ("link", "guess") and roll < 0.35:
        words = next(chain.split() for chain in CHAINS if chain.startswith(table["chain"][0]))
        return words[luck.choice(table["playable"])]
    if table["asking"] == "resume":
        return "ready"
    asks = ["top", "bottom", "hint", "gherkin", "let me think", "read the chain", "letters"]
    return luck.choice([it for it in TALK if it not in ("yes", "no")] + asks * 2 + moves)


@pytest.mark.parametrize("moves", [[], MOVES], ids=["plain", "with the table's moves"])
@pytest.mark.parametrize("seed", range(25))
def test_every_match_ends_and_gives_nothing_away(family, seed, moves):
    luck = Random(seed)
    home = random_family(family, luck, chains=CHAINS)
    home.start(f"play chain words with {', '.join(NAMES[: luck.randint(1, 6)])}")
    solved = set()  # which an undo cannot make secret again
    for _ in range(3000):
        before = home.table
        heard = act(home, luck, chain_words_words(home, luck, moves))
        table = heard.table
        if table["winners"] or table["chain"] is None:
            break
        current = table["chain"][0] or table["clue"]
        solved |= set(table["chain"])
        words = next(chain.split() for chain in CHAINS if current in chain.split())
        public = f"{heard.response and heard.response['response']} {table}".lower()
        assert not [word for word in words[1:-1] if word not in solved and word in public]
        if table["stage"] in ("wagers", "final"):
            assert not table["reveal"]
            assert "gherkin" not in public
            assert "wagered" not in public
            assert before["stage"] in ("main", "bonus") or set(table["scores"].values()) <= set(
                before["scores"].values()
            )
    else:
        pytest.fail("the match never ended")


@pytest.mark.parametrize("seed", range(20))
def test_any_run_of_touches_is_answered(family, seed):
    luck = Random(seed)
    home = random_family(family, luck)
    home.launch()
    commands = [it for it in Command if it is not Command.FORGET_US] + ["play", "yes", "pass"] * 6

    def some(values):
        return luck.sample(values, luck.choice([0, 0, 1, 1, 2, 3]))

    for _ in range(250):
        people = [*NAMES[:4], "Alexa", "nobody", ""]
        slots = {
            "who": {"names": some(people), "ids": some(people)},
            "other": {"names": some(people)},
            "words": luck.choice(["Zed", "truck stop", "<&>", " "]),
            "number": luck.choice([-1, 0, 2, 10**9]),
            "game": luck.choice(["chain_game", "chain_words", "solo", "chess"]),
            "lineup": {"same": True, "together": luck.random() < 0.3, "links": luck.randint(-1, 3)},
            "sides": [some(people), some(people)],
            "wager": {"points": luck.randint(-5, 50)},
        }
        touch = {"command": luck.choice(commands), **dict(some(list(slots.items())))}
        heard = home.note(home.echo.touch(touch)) if home.echo.listening else home.launch()
        links = heard.table["links"] or {}
        assert all(0 <= it <= 36 for it in links.values())


@pytest.mark.parametrize("seed", range(30))
def test_any_run_of_commands_is_answered(family, seed):
    luck = Random(seed)
    home = random_family(family, luck)
    home.launch()
    usual = [it for it in SENTENCES if it.command in (Command.YES, Command.PASS)]
    patterns = [it for it in SENTENCES if it.command is not Command.FORGET_US] + usual * 8
    for _ in range(250):
        sentence = luck.choice(list(samples(luck.choice(patterns).text)))
        slots = SLOTS | {
            "name": luck.choice([*NAMES[:3], "Alexa", "me", "Ann and Ben", "everyone"]),
            "other": luck.choice([*NAMES[:5], "Alexa"]),
            "details": luck.choice(DETAILS),
        }
        heard = act(home, luck, sentence.format(**slots))
        links = heard.table["links"] or {}
        assert all(0 <= it <= 36 for it in links.values())
        assert heard.table["turn"] != "Alexa"
