"""Forgetting a household, and keeping it out of the logs."""

import logging

from stores import HOUSEHOLD, contents, failing, finish_solo

GAME = "play the chain game with Zelda and Quentin"


def test_forget_us_deletes_games_names_rules_and_results(home, storage):
    neighbours = home(user="neighbours").start("play solo chain words")
    finish_solo(neighbours)
    untouched = contents(storage), list(storage.records())
    family = home().start("play solo chain words as Zelda")
    finish_solo(family)
    family.say("no repeats", GAME)
    assert not family.say("forget us", "yes").listening
    family.echo.close()
    assert (contents(storage), list(storage.records())) == untouched
    assert family.launch().text == home(user="strangers").launch().text


def test_only_a_yes_deletes(home, storage):
    home().start(GAME).say("forget us", "no", "forget us", "ready")
    assert home().start("resume").table["turn"] == "Zelda"


def test_a_deletion_that_failed_is_not_claimed_and_can_be_asked_for_again(home, storage):
    family = home().start(GAME)
    storage.before = failing("forget")
    assert "try again later" in family.say("forget us", "yes").text
    storage.before = failing()
    assert "forgotten" in family.say("forget us", "yes").text
    assert storage.load(HOUSEHOLD) is None


def test_repeated_requests_do_not_bring_a_forgotten_household_back(home, storage):
    family = home().start("play solo chain words as Zelda")
    finish_solo(family)
    family.start(GAME).say("truck stop", "forget us", "yes")
    for heard in family.transcript:
        family.skill.invoke(heard.request)
    assert (storage.load(HOUSEHOLD), storage.results(HOUSEHOLD)) == (None, [])


def test_a_repeated_yes_does_not_delete_a_later_game(home):
    family = home().start(GAME)
    yes = family.say("forget us", "yes")
    family.start("play the chain game with Ann and Ben")
    assert family.skill.invoke(yes.request) == yes.response
    assert family.start("resume").table["turn"] == "Ann"


def test_another_device_starts_afresh_once_the_household_is_forgotten(home, storage):
    den = home(name="den").start(GAME)
    home(name="kitchen").start("forget us").say("yes")
    assert "starting afresh" in den.say("truck stop").text
    den.echo.close("EXCEEDED_MAX_REPROMPTS")
    assert storage.load(HOUSEHOLD) is None


def test_no_log_holds_a_name_or_a_user_id(home, storage, caplog, capfd):
    def quote_a_name(method):
        raise KeyError(name)

    name = "Zelda"
    caplog.set_level(logging.DEBUG)
    family = home(user="wilkinsons").start("play solo chain words as Zelda")
    finish_solo(family)
    family.say(GAME, "truck stop")
    storage.is_down = True
    family.say("stop sign")
    storage.is_down, storage.before = False, quote_a_name
    assert "something went wrong" in family.echo.say("sign language").text
    storage.before = failing()
    family.start("forget us").say("yes")

    logged = caplog.text + "".join(capfd.readouterr())
    assert "Playing on without storage" in logged
    assert "A turn failed with KeyError" in logged
    assert not any(record.name.startswith("botocore.endpoint") for record in caplog.records)
    for secret in ("zelda", "quentin", "wilkinsons", "amzn1.ask.account"):
        assert secret not in logged.casefold()
