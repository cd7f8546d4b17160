"""The cards and puzzles that ship."""

import subprocess
import sys
from collections import Counter
from importlib.resources import files
from itertools import combinations, pairwise
from pathlib import Path

import pytest

from chain_game.words import familiar
from chain_game.words.family_filter import is_offensive
from chain_game.words.forms import fold, key
from chain_game.words.sounds import sound_alike

ROOT = Path(__file__).parents[1]
COMMANDS = """
    stop cancel exit quit off help next yes no yeah nope sure okay repeat again pause resume
    continue ready go wait start play pass skip hint clue top bottom first last score rules undo
    challenge results records wager think blank letter letters link chain word point points alexa
"""
PARTICLES = "up down in out on over away around through"


def rows(name):
    text = (files("chain_game.content") / "data" / f"{name}.tsv").read_text("utf-8")
    return [line.split("\t") for line in text.splitlines() if not line.startswith("#")]


def puzzles(name):
    return [(int(grade), tuple(words.split(" "))) for _, grade, words in rows(name)]


CARDS = rows("cards")
MAIN, SOLO, ONE_LINK = puzzles("main"), puzzles("solo"), puzzles("one_link")
PUZZLES = MAIN + SOLO + ONE_LINK
CHAINS = [chain for _, chain in PUZZLES]


@pytest.fixture(scope="module")
def known():
    return {key(entry.combination): entry for entry in familiar.everything()}


def runs(chain, length):
    words = tuple(map(fold, chain))
    return [words[at : at + length] for at in range(len(words) - length + 1)]


def test_every_locale_has_a_full_deck_even_for_children():
    everywhere = [grade for grade, region, _ in CARDS if not region]
    assert len({key(card) for _, _, card in CARDS}) == len(CARDS) >= 400
    assert len(everywhere) >= 300
    assert everywhere.count("1") >= 216


def test_a_card_is_a_familiar_pair_that_a_child_knows(known):
    for grade, region, card in CARDS:
        entry = known[key(card)]
        assert (entry.grade, entry.region) == (int(grade), region or None), card
        assert entry.grade <= 2, card
        assert len(card.split(" ")) == 2, card


def test_a_child_has_ways_on_from_both_words_of_a_card():
    for _, _, card in CARDS:
        ways_on = [
            sum(
                entry.grade <= 2 and not entry.region and key(entry.combination) != key(card)
                for entry in familiar.holding(word)
            )
            for word in card.split()
        ]
        assert min(ways_on) >= 4, card
        assert sum(ways_on) >= 10, card


def test_the_pools_are_large_enough():
    assert all(Counter(grade for grade, _ in MAIN)[grade] >= 120 for grade in (1, 2, 3))
    assert len(SOLO) >= 366
    assert len(ONE_LINK) >= 420
    assert sum(grade == 1 for grade, _ in ONE_LINK) >= 120
    assert {len(chain) for _, chain in MAIN + SOLO} == {7}
    assert {len(chain) for _, chain in ONE_LINK} == {3}


@pytest.mark.parametrize(("pool", "prefix"), [("main", "m"), ("solo", "s"), ("one_link", "b")])
def test_ids_count_up_from_one(pool, prefix):
    ids = [row[0] for row in rows(pool)]
    assert ids == [f"{prefix}{number:03}" for number in range(1, len(ids) + 1)]


def test_every_pair_is_familiar_in_every_locale(known):
    pairs = {" ".join(pair) for chain in CHAINS for pair in pairwise(chain)}
    assert [pair for pair in pairs if key(pair) not in known or known[key(pair)].region] == []


def test_each_grade_is_harder_and_the_first_suits_children(known):
    for grade, chain in PUZZLES:
        grades = [known[key(" ".join(pair))].grade for pair in pairwise(chain)]
        mean = sum(grades) / len(grades)
        assert {1: mean <= 1.5 and 3 not in grades, 2: mean <= 2, 3: mean > 2}[grade], chain


def test_no_word_comes_twice_in_a_chain_even_as_a_plural_or_by_ear():
    for chain in CHAINS:
        for one, other in combinations(chain, 2):
            assert fold(one) != fold(other), chain
            assert not sound_alike(one, other), chain


def test_missing_links_can_be_spelled_and_are_no_particles():
    links = {link for chain in CHAINS for link in chain[1:-1]}
    assert all(link.isascii() and link.isalpha() and link.islower() for link in links)
    assert min(map(len, links)) >= 3
    assert links.isdisjoint(PARTICLES.split())


def test_no_command_or_offensive_word_is_on_a_card_or_in_a_chain():
    texts = [card for _, _, card in CARDS] + [" ".join(chain) for chain in CHAINS]
    assert {word for text in texts for word in text.split()}.isdisjoint(COMMANDS.split())
    assert list(filter(is_offensive, texts)) == []


def test_no_pair_is_a_chance_split():
    splits = (ROOT / "tools/lexicon/wordlists/chance_splits.txt").read_text("utf-8").split()
    assert "car+pet" in splits
    assert {"+".join(pair) for chain in CHAINS for pair in pairwise(chain)}.isdisjoint(splits)


@pytest.mark.parametrize(("length", "most"), [(1, 30), (2, 3), (3, 1)])
def test_nothing_comes_so_often_that_regulars_notice(length, most):
    uses = Counter(run for chain in CHAINS for run in runs(chain, length))
    assert [run for run, count in uses.items() if count > most] == []


def test_a_one_link_chain_has_one_familiar_solution(known):
    for _, (first, link, last) in ONE_LINK:
        pairs = (entry.combination.split() for entry in familiar.holding(first))
        after = {fold(pair[1]) for pair in pairs if len(pair) == 2 and fold(pair[0]) == fold(first)}
        assert {word for word in after if key(f"{word} {last}") in known} == {fold(link)}


def test_the_finder_offers_new_puzzles_under_the_next_ids():
    command = [sys.executable, "-m", "tools.puzzles.find", "solo", "2", "--grades", "3"]
    found = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    ids, grades, chains = zip(*(line.split("\t") for line in found.splitlines()), strict=True)
    assert ids == (f"s{len(SOLO) + 1}", f"s{len(SOLO) + 2}")
    assert grades == ("3", "3")
    met = {run for chain in CHAINS for run in runs(chain, 3)}
    for chain in map(str.split, chains):
        assert len(set(chain)) == 7
        assert met.isdisjoint(runs(chain, 3))
    assert len(puzzles("solo")) == len(SOLO)
