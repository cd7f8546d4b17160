"""The cards and puzzles that ship."""

import subprocess
import sys
from collections import Counter
from hashlib import sha256
from itertools import combinations, pairwise
from pathlib import Path
from statistics import fmean

import pytest

from chain_game.words import familiar
from chain_game.words.family_filter import is_offensive
from chain_game.words.forms import key, root_of
from chain_game.words.sounds import sound_alike
from tools.puzzles.collection import GRADES, POOLS, Chain, dealt, read_chains, read_rows, runs
from tools.puzzles.days import new_days
from tools.puzzles.grade import finalists, grade_of
from tools.puzzles.pairs import THEMES, Pairs, listed_in
from tools.puzzles.player import Player
from tools.puzzles.search import MOST_THEME_USES, MOST_USES

ROOT = Path(__file__).parents[1]
COMMANDS = """
    stop cancel exit quit off help next yes no yeah nope sure okay repeat again pause resume
    continue ready go wait start play pass skip hint clue top bottom first last score rules undo
    challenge results records wager think blank letter letters link chain word point points alexa
"""
PARTICLES = "up down in out on over away around through"
SUBJECTS = "food animals sport films home school outdoors holidays christmas halloween"
OF_TITLES = ("films", "christmas", "halloween")  # whose cards may have one word that leads nowhere

CARDS, THEME_CARDS = read_rows("cards"), read_rows("theme_cards")
MAIN, SOLO, ONE_LINK, THEMED = map(dealt, POOLS)
PUZZLES = MAIN + SOLO + ONE_LINK + THEMED
CHAINS = [it.words for it in PUZZLES]
DAYS = [id_ for (id_,) in read_rows("days")]


@pytest.fixture(scope="module")
def known():
    return {key(entry.combination): entry for entry in familiar.everything()}


@pytest.fixture(scope="module")
def pairs():
    return Pairs()


@pytest.fixture(scope="module")
def days():
    solos = {it.id: it for it in SOLO}
    return [solos[it] for it in DAYS]


def ways_on(card):
    return [
        sum(
            entry.grade <= 2 and not entry.region and key(entry.combination) != key(card)
            for entry in familiar.holding(word)
        )
        for word in card.split()
    ]


def grades(chains):
    return Counter(it.grade for it in chains)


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
        assert min(ways_on(card)) >= 4, card
        assert sum(ways_on(card)) >= 10, card


def test_the_themes_are_the_same_in_every_file():
    in_files = {row[0] for row in THEME_CARDS}, {it.theme for it in THEMED}, {*THEMES}
    assert in_files == ({*SUBJECTS.split()},) * 3


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_has_a_deck_on_its_subject_with_ways_on(theme, pairs):
    cards = [row[1:] for row in THEME_CARDS if row[0] == theme]
    everywhere = [grade for grade, region, _ in cards if not region]
    assert len({key(card) for _, _, card in cards}) == len(cards)
    assert len(everywhere) >= 60
    assert everywhere.count("1") >= 25
    subject = listed_in(f"themes/{theme}")
    for grade, region, card in cards:
        words = tuple(card.split(" "))
        assert words in subject, card
        assert (pairs.usable[words].grade, pairs.usable[words].region) == (
            int(grade),
            region or None,
        )
        assert int(grade) <= 2, card
        assert (max if theme in OF_TITLES else min)(ways_on(card)) >= 4, card
        assert sum(ways_on(card)) >= 10, card


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_has_chains_of_each_grade_that_keep_to_its_subject(theme):
    chains, subject = [it for it in THEMED if it.theme == theme], listed_in(f"themes/{theme}")
    assert len(chains) >= 12
    assert all(grades(chains)[grade] >= 3 for grade in GRADES)
    assert [it for it in chains if sum(pair in subject for pair in pairwise(it.words)) < 4] == []


def test_the_pools_are_large_enough():
    assert all(grades(pool)[grade] >= 120 for pool in (MAIN, ONE_LINK) for grade in GRADES)
    assert all(grades(SOLO)[grade] >= 106 for grade in GRADES)
    assert len(ONE_LINK) >= 420
    assert {len(it.words) for it in MAIN + SOLO + THEMED} == {7}
    assert {len(it.words) for it in ONE_LINK} == {3}


@pytest.mark.parametrize(("pool", "prefix"), POOLS.items())
def test_ids_count_up_from_one(pool, prefix):
    ids = [it.id for it in read_chains(pool)]
    assert ids == [f"{prefix}{number:03}" for number in range(1, len(ids) + 1)]


@pytest.mark.parametrize(
    ("pool", "released", "digest"),
    [
        ("main", 360, "767522b1477f"),
        ("solo", 366, "420197ae9344"),
        ("one_link", 420, "5d7c364b9541"),
    ],
)
def test_a_released_id_keeps_its_words(pool, released, digest):
    words = "\n".join(row[-1] for row in read_rows(pool)[:released])
    assert sha256(words.encode()).hexdigest().startswith(digest)


def test_every_pair_is_familiar_in_every_locale(known):
    everywhere = {it for it, entry in known.items() if not entry.region}
    for chain in PUZZLES:
        used = {key(" ".join(pair)) for pair in pairwise(chain.words)}
        assert used <= everywhere, chain


def test_no_gap_has_a_second_familiar_answer_in_any_region(pairs):
    assert pairs.between("house", "hat") >= {"party", "top"}
    for above, link, below in (run for chain in CHAINS for run in runs(chain, 3)):
        assert pairs.between(above, below) == {link}, (above, link, below)


def test_the_first_grade_suits_children(pairs):
    for chain in (it.words for it in PUZZLES if it.grade == 1):
        assert fmean(pairs.grades(chain)) <= 1.5 and 3 not in pairs.grades(chain), chain


def test_a_sample_has_the_grades_that_simulation_gives(pairs):
    sample = PUZZLES[::100]
    assert {it.grade for it in sample} == {*GRADES}
    stale = [it for it in sample if grade_of(it, pairs) != it.grade]
    assert stale == [], "Run: python -m tools.puzzles.grade"


@pytest.mark.parametrize(
    "words",
    [
        "haunted house party hat trick question mark",  # a top hat, and a house top
        "bunk bed room key ring master bedroom",
    ],
)
def test_an_unfair_chain_is_retired(words, pairs):
    assert grade_of(Chain("m000", 1, tuple(words.split())), pairs) == 0


def test_each_grade_of_main_chain_costs_more_misses(pairs):
    easy, middling, hard = (
        fmean(Player(pairs).mean_misses(it, 4, "test") for it in MAIN if it.grade == grade)
        for grade in GRADES
    )
    assert easy + 0.5 < middling < hard - 0.5


def test_a_wager_on_a_final_is_a_risk(pairs):
    finals = [it.words for it in ONE_LINK if it.grade == 3]
    for player in finalists(pairs).values():
        assert 0.4 <= fmean(player.solved(it, 10, "test") for it in finals) <= 0.7


def test_there_are_whole_weeks_of_days_for_two_years():
    assert len({*DAYS}) == len(DAYS) >= 735
    assert len(DAYS) % 7 == 0
    assert {*DAYS} <= {it.id for it in SOLO}


def test_the_week_is_easiest_on_monday_and_hardest_on_saturday(days, pairs):
    monday, thursday, saturday, sunday = (
        fmean(Player(pairs).mean_misses(it, 3, "test") for it in days[weekday::7])
        for weekday in (0, 3, 5, 6)
    )
    assert saturday >= 1.5 * monday
    assert monday < min(thursday, sunday) <= max(thursday, sunday) < saturday


def test_she_calls_every_monday_easy_and_every_saturday_hard(days):
    assert {it.grade for it in days[::7]} == {1}
    assert {it.grade for it in days[5::7]} == {3}


def test_few_pairs_come_back_within_three_weeks(days):
    met = [{*runs(it.words, 2)} for it in days]
    back = [today & set().union(*met[max(0, at - 21) : at]) for at, today in enumerate(met)]
    assert sum(map(len, back)) <= 0.01 * sum(map(len, met))


def test_days_are_added_in_whole_weeks_after_the_last(days, pairs):
    monday, saturday = days[0], days[5]
    waiting = [days[8], saturday, *days[1:4], days[6], days[9], monday]
    week = list(new_days(waiting, days[14:21], pairs))
    assert sorted(week) == sorted(waiting[1:])
    assert (week[0], week[5]) == (monday, saturday)


def test_no_word_comes_twice_in_a_chain_in_any_form_or_by_ear():
    for chain in CHAINS:
        for one, other in combinations(chain, 2):
            assert root_of(one) != root_of(other), chain
            assert not sound_alike(one, other), chain


def test_missing_links_can_be_spelled_and_are_no_particles():
    links = {link for chain in CHAINS for link in chain[1:-1]}
    assert all(link.isascii() and link.isalpha() and link.islower() for link in links)
    assert min(map(len, links)) >= 3
    assert links.isdisjoint(PARTICLES.split())


def test_no_command_or_offensive_word_is_on_a_card_or_in_a_chain():
    texts = [row[-1] for row in CARDS + THEME_CARDS] + [" ".join(chain) for chain in CHAINS]
    assert {word for text in texts for word in text.split()}.isdisjoint(COMMANDS.split())
    assert list(filter(is_offensive, texts)) == []


def test_no_pair_is_a_chance_split():
    splits = (ROOT / "tools/lexicon/wordlists/chance_splits.txt").read_text("utf-8").split()
    assert "car+pet" in splits
    assert {"+".join(pair) for chain in CHAINS for pair in pairwise(chain)}.isdisjoint(splits)


@pytest.mark.parametrize("theme", ["", *THEMES])
def test_nothing_comes_so_often_that_regulars_notice(theme):
    most = MOST_THEME_USES if theme else MOST_USES
    uses = Counter(run for it in PUZZLES if it.theme == theme for run in runs(it.words, *most))
    assert [run for run, count in uses.items() if count > most[len(run)]] == []


@pytest.mark.parametrize(("pool", "theme"), [("solo", ""), ("theme_chains", "food")])
def test_the_finder_offers_new_fair_chains_under_the_next_ids(pool, theme, pairs):
    before = read_chains(pool)
    command = [sys.executable, "-m", "tools.puzzles.find", pool, "2", "--grades", "2"]
    command += ["--theme", theme] if theme else []
    found = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    rows = [line.split("\t") for line in found.splitlines()]
    assert [row[0] for row in rows] == [f"{POOLS[pool]}{len(before) + it}" for it in (1, 2)]
    for _, grade, *its_theme, words in rows:
        chain = tuple(words.split())
        assert int(grade) in GRADES and "".join(its_theme) == theme
        assert len(set(chain)) == 7 and pairs.is_fair(chain) and chain not in CHAINS
    assert read_chains(pool) == before
