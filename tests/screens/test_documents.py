"""The documents as they are sent: valid, small, free of secrets, and only to displays."""

import json
import subprocess
from functools import cache
from random import Random
from string import ascii_lowercase

import pytest

from certification import every_question
from chain_game.games import rival
from chain_game.games.board import lay_out, miss
from chain_game.games.chain import REMEMBERED_COMBINATIONS
from chain_game.games.frozen import replace
from chain_game.games.solo import Solo
from chain_game.host.records.stuck import MOST_KEPT
from chain_game.host.saving import codec
from chain_game.host.saving.store import StoreError
from chain_game.host.state.memory import HouseRules, OwnLine, Person, Records, Ruling, Stuck
from chain_game.host.table.limits import MOST_PEOPLE, MOST_RULINGS, MOST_SOLOS
from chain_game.host.table.themes import MOST_ENTRIES
from chain_game.storage.sqlite import SqliteStore
from family import need, need_program
from screens import scenes
from screens.display import HERE, NODE_MODULES
from screens.scenes import (
    SCENES,
    TEN,
    document_in,
    family_at_a_display,
)
from stores import HOUSEHOLD

MOST_BYTES = 24_000
MOST_DOCUMENT_BYTES = 8_500
SHORT_CHAINS = ["hot dog house boat", "sun dog house", "top dog tag"]
ANYTHING = [
    *("play the chain game with Ann, Ben and Cy, one link each", "play against Alexa"),
    *("play chain words with Ann and Ben", "play solo chain words", "my results", "undo"),
    *("add Max", "Ben is leaving", "dog", "house", "pass", "yes", "ready", "forget us"),
    *("play the chain game together with Ann and Max", "us against Alexa", "Max is six", "clue"),
]


def size_of(sent):
    return len(json.dumps(sent))


def test_apl_suggester_finds_nothing(scene):
    need((NODE_MODULES / "apl-suggester").exists(), "needs npm ci in tests/")
    documents = {name: document_in(scene(name)) for name in SCENES}
    documents["wrong"] = {**documents["lobby"], "mainTemplate": {"item": {"type": "Txet"}}}
    ran = subprocess.run(
        [need_program("node"), HERE / "validate.js"],
        input=json.dumps(documents),
        capture_output=True,
        text=True,
        check=True,
    )
    findings = json.loads(ran.stdout)
    assert findings.pop("wrong")
    assert findings == {name: [] for name in SCENES}


@pytest.mark.parametrize("name", SCENES)
def test_a_document_is_small_and_stands_alone(scene, name):
    document = document_in(scene(name))
    assert document["version"] == "1.4"
    assert "import" not in document
    assert size_of(document) < MOST_DOCUMENT_BYTES
    assert size_of(scene(name).response) < MOST_BYTES


@pytest.mark.parametrize(
    "name", ["survival_over", "together_over", "alexa_beaten", "unranked", "first_to_play"]
)
def test_nobody_alone_or_in_a_shared_seat_is_told_that_they_win(scene, name):
    assert "wins" in json.dumps(document_in(scene("winner")))
    assert scene(name).view.winners
    assert "wins" not in json.dumps(document_in(scene(name))) + scene(name).text


def test_a_speaker_without_a_display_is_sent_no_directive(family):
    speaker = family().start("play chain words with Ann and Ben")
    speaker.say("top", "hint", "stop")
    assert not any("directives" in it.response["response"] for it in speaker.transcript)


def test_every_question_without_a_clock_has_a_scene_and_a_heading(scene):
    headed = {scene(name).view.asking for name in SCENES if scene(name).view.heading}
    untimed = {name for name, it in every_question().items() if not it.is_timed}
    assert headed == untimed - {"offer"}  # which is shown as "ready"


@pytest.mark.parametrize("seed", range(6))
def test_a_random_evening_has_a_screen_for_every_turn(tmp_path, seed):
    luck, family = Random(seed), family_at_a_display(tmp_path, seed=seed, chains=SHORT_CHAINS)
    for _ in range(150):
        if not family.echo.listening:
            family.launch()
        elif luck.random() < 0.1:
            family.stay_silent()
        else:
            family.say(luck.choice(luck.choice([family.table["suggestions"] or TEN, ANYTHING])))
    spoken = [it for it in family.transcript if it.response and it.speech]
    assert len(spoken) > 100
    assert all(size_of(document_in(it)) < MOST_DOCUMENT_BYTES for it in spoken)


def test_a_gap_looks_the_same_whatever_its_word(tmp_path_factory):
    documents = []
    for hidden in ("ox ax ex", "hippopotamus caterpillar lighthouse"):
        family = scenes.chain_words(tmp_path_factory.mktemp("home"), chains=[f"red {hidden} end"])
        documents.append(document_in(family.heard))
    assert documents[0] == documents[1]


def test_secrets_leave_no_trace_before_the_reveal(tmp_path_factory):
    documents = []
    for secrets in (("wager three", "wager nine", "dog"), ("wager ten", "all of it", "pass")):
        family = scenes.wager(tmp_path_factory.mktemp("home"))
        documents.append([document_in(family.say(secret)) for secret in secrets])
        assert family.table["secret"]
    assert documents[0] == documents[1]
    assert "dog" not in json.dumps(documents).lower()


@pytest.mark.parametrize(
    "letters",
    [
        pytest.param(ascii_lowercase, id="Latin"),
        pytest.param("бвгджзклмнпрстфхаеиоу", id="Cyrillic"),
        pytest.param(range(0x4E00, 0x9FA5), id="Chinese"),
        pytest.param(range(0x20000, 0x2A6D6), id="rare Chinese"),
    ],
)
def test_a_household_at_every_limit_stays_within_the_size_limit(tmp_path, monkeypatch, letters):
    family = family_at_a_display(tmp_path).start("repeat")
    names = _fill_to_the_limits(family, letters)
    family.launch()
    _begin(family, names, "chain_game")
    _play_a_very_long_chain(family)
    session = codec.session_in(family.heard.response["sessionAttributes"]["state"])
    assert list(family.table["links"]) == names
    assert len(session.sitting.game.played) == REMEMBERED_COMBINATIONS
    for is_down in (False, True):  # in an outage the memory rides in the response twice
        if is_down:
            monkeypatch.setattr(SqliteStore, "load", _fail)
        family.say("wait")
        for command in ("no_helping_hand", "helping_hand"):
            _touch(family, command, who={"names": names})
        assert family.table["helped"] == names
        family.say("help", "the rules", "our rulings", "house rules", "our records")
        family.say("which words did we get stuck on")
    assert scenes.give_up(family).table["winners"]
    _begin(family, names, "chain_game", together=True)
    assert list(family.say("pass").table["teams"].values()) == [names]
    _begin(family, names, "chain_words")
    family.say("hint", "clue", "the rules")
    monkeypatch.undo()

    family.say("wait", "forget our rulings", "yes")
    _touch(family, "reset_rules")
    assert family.table["game"] == "chain_words"
    monkeypatch.setattr(SqliteStore, "save", _fail)
    assert "can't save" in family.launch().text
    assert max(size_of(it.response) for it in family.transcript) < MOST_BYTES
    # A screen makes way only for names whose every letter is sent as six bytes.
    if names[0].isascii():
        assert all("directives" in it.response["response"] for it in family.transcript)


def _fill_to_the_limits(family, letters):
    """Letters are drawn by lot, so that they do not compress. The ten latest names come back."""
    luck, store = Random(1), family.settings.open_store()

    def name(letters=letters, length=30):
        is_rare = isinstance(letters, range) and letters[0] > 0xFFFF  # each counts as two
        drawn = luck.choices(letters, k=length // 2 if is_rare else length)
        return "".join(it if isinstance(it, str) else chr(it) for it in drawn).title()

    def pair():
        return f"{name(ascii_lowercase, 12)} {name(ascii_lowercase, 12)}".lower()

    chains = family.settings.open_box().solo_chains()
    people = [
        Person(
            name(),
            renamed=name(),
            formerly=(name(), name(), name()),
            overheard=tuple(it.id for it in luck.sample(chains, 60)),
        )
        for _ in range(200)
    ]
    ids = tuple(it.id for it in people)
    boards = [lay_out(it) for it in chains[:60]]
    for _ in range(2):
        boards = [miss(it, name(ascii_lowercase).lower())[0] for it in boards]
    record, revision = store.load(HOUSEHOLD)
    household = codec.decode(record)
    memory = replace(
        household.memory,
        people=tuple(people),
        soloists=ids,
        solos=tuple(map(Solo, range(60), ids[-60:], boards)),
        rulings=tuple(Ruling(f"a {name(ascii_lowercase, 45).lower()}", True) for _ in range(1000)),
        own_words=tuple(OwnLine(pair()) for _ in range(MOST_ENTRIES)),
        stuck=tuple(Stuck(ids[-1 - it % 10], pair(), 2**31, it) for it in range(MOST_KEPT)),
        rules=HouseRules(None, dict.fromkeys(ids, 1), *[dict.fromkeys(ids, True)] * 2),
        records=Records(50, 900, ids[:5], wins=dict.fromkeys(ids, 100), last_winners=ids[5:15]),
    )
    assert store.save(HOUSEHOLD, codec.encode(replace(household, memory=memory)), revision)
    assert (len(ids), len(boards), len(memory.rulings)) == (MOST_PEOPLE, MOST_SOLOS, MOST_RULINGS)
    return [it.name for it in people[-10:]]


def _touch(family, command, **slots):
    family.note(family.echo.touch({"command": command, **slots}))
    while family.asking in ("new_game", "arranged"):
        family.say("yes")


def _begin(family, names, game, *, together=False):
    _touch(family, "choose", game=game, lineup={"together": together})
    _touch(family, "arrange", who={"names": names})


def _fail(*_):
    raise StoreError("down")


def _play_a_very_long_chain(family):
    """Long answers that lead on well."""
    said = {family.table["combination"]}
    for _ in range(REMEMBERED_COMBINATIONS + 20):
        ways = (it for it in _ways_on(family.table["combination"]) if it not in said)
        answer = max(ways, key=lambda it: (len(set(_ways_on(it)) - said) > 20, len(it)))
        family.say(answer)
        said |= {answer, family.table["combination"]}
        if family.asking == "ready":
            family.say("ready")


@cache
def _ways_on(combination):
    return rival.ways_on(combination, 2, None)
