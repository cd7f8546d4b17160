import pytest


def asked_for_names(family):
    home = family().start("the chain game")
    assert home.asking == "players"
    return home


def test_one_answer_leads_from_the_launch_to_the_first_card(family):
    home = family().start("play the chain game with Ann, Ben and Cy")

    assert (home.asking, home.table["turn"]) == ("combination", "Ann")
    assert home.table["links"] == {"Ann": 5, "Ben": 5, "Cy": 5}
    assert home.text.endswith(f"Ann: {home.table['combination']}.")
    assert sum(len(heard.text) for heard in home.transcript) <= 450


def test_a_newcomer_is_taught_once(family):
    first = family().start("play the chain game with Ann and Ben")
    second = family().start("play the chain game with Ann and Ben")

    assert "five seconds" in first.text
    assert "five seconds" not in second.text


@pytest.mark.parametrize(
    ("said", "seats", "links"),
    [
        ("for", 4, 5),
        ("to", 2, 5),
        ("there are three of us", 3, 5),
        ("5", 5, 3),
        ("ten players", 10, 3),
    ],
)
def test_a_head_count_seats_numbered_players(family, said, seats, links):
    home = asked_for_names(family)
    home.say("no names")
    assert home.asking == "count"

    home.say(said)

    assert home.table["links"] == {f"Player {seat + 1}": links for seat in range(seats)}


@pytest.mark.parametrize("said", ["?", "eleven", "zero", "5000000", "what was it", "a" * 31])
def test_what_seats_nobody_is_asked_again(family, said):
    home = asked_for_names(family)
    home.say(said)
    assert (home.asking, home.table["links"]) == ("players", None)


@pytest.mark.parametrize(
    ("said", "players"),
    [
        ("Mary Jane and Bo", ["Mary Jane", "Bo"]),
        ("ann ben and cy", ["Ann", "Ben", "Cy"]),
        ("Sam and Sam", ["Sam", "Sam 2"]),
        ("Tom & Jerry", ["Tom", "Jerry"]),
        ("D'Arcy, Zoë and <b>", ["D'Arcy", "Zoë", "<b>"]),
        ("{horn} and ${x}", ["{horn}", "${x}"]),
        ("grandpa joe aunt sue and will are playing", ["Grandpa Joe", "Aunt Sue", "Will"]),
        ("the players are Justin and Asa", ["Justin", "Asa"]),
        ("ann, ben and alexa", ["Ann", "Ben", "Alexa"]),
        ("ann and shit", ["Ann", "Player 2"]),
        ("just Ann", ["Ann", "Alexa"]),
    ],
)
def test_names_are_seated_in_order_and_read_back(family, said, players):
    home = asked_for_names(family)
    home.say(said)

    assert list(home.table["links"]) == players
    assert all(name in home.text for name in players if name != "Alexa")
    assert not home.heard.horn


def test_misheard_names_can_be_given_again(family):
    home = family().start("play the chain game with Mary Jane and Bo")
    home.say("wrong names", "Mary, Jane and Bo")
    assert list(home.table["links"]) == ["Mary", "Jane", "Bo"]


def test_several_names_may_arrive_as_a_list_of_values(family):
    home = asked_for_names(family)
    values = [{"type": "Simple", "value": name} for name in ("ann", "ben")]
    slot = {"name": "details", "slotValue": {"type": "List", "values": values}}

    home.echo.send(
        "IntentRequest", intent={"name": "PlayerNamesIntent", "slots": {"details": slot}}
    )

    assert list(home.table["links"]) == ["Ann", "Ben"]


@pytest.mark.parametrize(
    ("said", "links"),
    [
        ("play the chain game with Ann and Ben with two links each", {"Ann": 2, "Ben": 2}),
        (
            "play the chain game for 4 players and 20 links",
            {f"Player {n}": 9 for n in (1, 2, 3, 4)},
        ),
    ],
)
def test_the_table_may_ask_for_any_links_that_the_box_allows(family, said, links):
    assert family().start(said).table["links"] == links


@pytest.mark.parametrize(
    "said", ["help", "what's the score", "repeat", "whose turn is it", "rules"]
)
def test_first_words_get_an_answer_and_then_the_first_question(family, said):
    home = family().start(said)
    assert home.asking == "game"
    assert home.text.endswith("or Chain Words?")
    assert not home.text.startswith("Shall")


def test_yes_to_this_game_or_that_gets_a_simpler_choice(family):
    home = family().start("yes")
    assert home.asking == "chain_game"
    home.say("no", "Ann and Ben")
    assert home.table["game"] == "chain_words"


@pytest.mark.parametrize(
    ("asking", "game"),
    [
        ("play the chain game with Ann and Ben", "chain_game"),
        ("play chain words with Ann and Ben", "chain_words"),
        ("play solo chain words", "solo"),
        ("play chain words by myself", "solo"),
        ("play against Alexa", "chain_game"),
    ],
)
def test_one_shot_phrases_start_at_once(family, asking, game):
    home = family()
    home.launch(asking)
    assert home.table["game"] == game
    assert home.table["turn"]


def test_the_usual_players_are_offered_and_play_again_needs_no_names(family):
    home = family().start("play the chain game with Ann and Ben with one link each")
    home.say("pass", "no")
    assert not home.heard.listening

    home.start("the chain game")
    assert "Ann and Ben" in home.text
    home.say("yes", "pass", "stop")

    home.start("play again")
    assert (home.asking, list(home.table["links"])) == ("combination", ["Ann", "Ben"])


@pytest.mark.parametrize(("letters", "is_seated"), [(15, True), (16, False)])
def test_a_rare_letter_counts_twice_towards_the_longest_name(family, letters, is_seated):
    home, name = asked_for_names(family), "\U00020000" * letters
    heard = home.echo.touch({"command": "arrange", "who": {"names": [name]}})
    assert (name in heard.table["lobby"]["players"]) is is_seated
