"""Every value that an older format stored is still there once its record has been upgraded."""

import json
from copy import deepcopy

import pytest
from msgspec import Struct
from msgspec.structs import asdict

from chain_game.games import chain
from chain_game.games.chain import ChainGame
from chain_game.games.feats import Feats
from chain_game.games.seats import ALEXA
from chain_game.host.saving import codec
from chain_game.host.state.session import Undo
from storage.moments.facts import holds
from storage.moments.saves import MOMENTS, records_in
from stores import HOUSEHOLD


def records_of(moment):
    """A session can hold what no saved moment does, such as a result that waits for storage."""
    yield from records_in(moment).values()
    state = moment["live"] and moment["live"]["response"]["sessionAttributes"]["state"]
    if state and "sitting" in state:
        saved = {"device": "", "session": "", "at": 0, "sitting": state["sitting"]}
        yield {"format": state["format"], "memory": state["memory"], "shelf": [saved]}


def moments_of(format_):
    return [name for name in MOMENTS if name.startswith(format_)]


def opened(record):
    return codec.decode(json.dumps(record).encode())


def in_full(value):
    """As JSON with its defaults, and with a game's feats as the counters that format 2 kept."""
    if isinstance(value, Struct):
        fields = asdict(value) | ({"kind": value.kind} if hasattr(value, "kind") else {})
        if isinstance(value, ChainGame):
            fields["feats"] = {
                it: asdict(value.feats.get(it, Feats())) | {"clues": value.clues.get(it, 0)}
                for it in (*value.feats, *value.clues)
            }
        return in_full(fields)
    if isinstance(value, dict):
        return {key: in_full(it) for key, it in value.items()}
    return list(map(in_full, value)) if isinstance(value, tuple) else value


def assert_holds(new, old):
    new = in_full(new)
    assert {key: new.get(key) for key in old if not holds(new.get(key, ...), old[key])} == {}, old


@pytest.mark.parametrize("name", moments_of("format_2"))
def test_format_2_opens_whole(name):
    for old in map(deepcopy, records_of(MOMENTS[name])):
        new = opened(old)
        assert_holds(new.memory, old["memory"])
        assert holds(in_full(new.visits), old.get("visits", []))
        assert new.replies == ()
        for saved, was in zip(new.shelf, old.get("shelf", []), strict=True):
            undo, is_told = was["sitting"].pop("undo", None), was["sitting"].pop("is_told", False)
            assert_holds(saved, was)
            if undo:
                assert_holds(saved.undo, undo)
            else:
                assert saved.undo == (Undo(is_barred=True) if is_told else None)


def assert_records_hold(new, old):
    scorer = old.pop("top_scorer", "")
    assert_holds(new, old | {"top_scorers": [scorer] if scorer else []})


def assert_memory_holds(new, old):
    assert (new.plan and new.plan.kind) == old.pop("kind", None)
    assert list(map(len, new.sides)) == old.pop("team_sizes", [])
    assert {it.combination: it.counts for it in new.rulings} == old.pop("rulings", {})
    assert list(new.taught) == list(old.pop("taught", {}))
    assert in_full(new.unrecorded) == list(old.pop("unrecorded", {}).values())
    solos = old.pop("solos", {})
    assert holds(in_full({it.turn: it for it in new.solos}), solos)
    assert {*solos} <= {*new.soloists}
    named = {*new.players, *solos, *new.records.wins, *new.rules.extra_links, *new.rules.relaxed}
    assert named - {"*", ALEXA} <= {it for person in new.people for it in person.ids}
    assert_records_hold(new.records, old.pop("records", {}))
    assert_holds(new, old)


@pytest.mark.parametrize("name", moments_of("format_1"))
def test_format_1_opens_whole(name):
    for old in map(deepcopy, records_of(MOMENTS[name])):
        new = opened(old)
        assert_memory_holds(new.memory, old["memory"])
        assert holds(in_full(new.visits), old.get("visits", []))
        assert new.replies == ()
        for saved, was in zip(new.shelf, old.get("shelf", []), strict=True):
            sitting, game = was["sitting"], saved.sitting.game
            undo, attempt = sitting.pop("undo", None), sitting.pop("attempt", {})
            assert_records_hold(saved.sitting.records, sitting.pop("records", {}))
            assert_holds(saved, was)
            if attempt:
                assert_holds(game.board.attempt, attempt)
            if undo is None:
                assert saved.undo is None
            elif saved.undo.is_barred:
                assert game.is_for_one or words_found(in_full(game)) != words_found(undo["game"])
            else:
                assert {it.combination for it in saved.undo.made} == {*undo.pop("rulings", {})}
                assert_holds(saved.undo, undo)


def words_found(match):
    board = match.get("board") or {}
    return board.get("puzzle"), board.get("top"), board.get("bottom"), match.get("stage", "main")


def game_at(name):
    return opened(records_in(MOMENTS[f"format_2: {name}"])[HOUSEHOLD]).shelf[0].sitting.game


def test_a_horn_from_before_the_upgrade_can_be_overruled():
    game = game_at("after a horn")
    assert game.feats["Ben"].breaks == 1
    assert chain.mend(game).feats.get("Ben", Feats()) == Feats()


def test_an_answer_from_before_the_upgrade_earns_no_award_once_it_is_voted_down():
    game = game_at("after a horn")
    assert game.feats["Ann"] == Feats(answers=1, run=1, best_run=1, longest=game.combination)
    assert chain.vote_down(game)[0].feats == {"Ann": Feats(breaks=1), "Ben": Feats()}


def test_a_vote_can_reach_back_over_alexas_answer():
    game = game_at("a horn with Alexa seated")
    feats = chain.vote_down(game, 2)[0].feats
    assert (feats["Ann"].breaks, feats["Ben"]) == (0, Feats(breaks=1))


def upgraded_game(**fields):
    record = deepcopy(records_in(MOMENTS["format_2: after a pass"])[HOUSEHOLD])
    record["shelf"][0]["sitting"]["game"] |= fields
    return opened(record).shelf[0].sitting.game


def test_the_break_of_somebody_who_has_left_is_not_given_to_the_next_player():
    game = upgraded_game(players=["Ann", "Cy"], links={"Ann": 2, "Cy": 2}, turn="Cy")
    assert {person: it.breaks for person, it in game.feats.items()} == {"Ann": 0, "Ben": 1}


def test_an_answer_is_not_given_to_whoever_has_taken_its_seat_since():
    ann = {"answers": 1, "run": 1, "best_run": 1, "longest": "sun up"}
    game = upgraded_game(feats={"Ann": ann, "Ben": {"breaks": 1}})
    assert (game.linker, game.combination) == ("Ann", "hat box")
    assert game.feats["Ann"] == Feats(**ann)


def test_a_rare_answer_stays_rare_until_it_is_voted_down():
    pair = upgraded_game().combination
    ann = {"answers": 1, "run": 1, "best_run": 1, "rarest": pair, "longest": pair}
    game = upgraded_game(feats={"Ann": ann, "Ben": {"breaks": 1}})
    assert game.feats["Ann"].rarest == pair
    assert chain.vote_down(game)[0].feats["Ann"].rarest == ""
