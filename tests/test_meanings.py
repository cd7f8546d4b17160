"""The meanings that ship, and the tool that builds them."""

import re
import shutil
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

from chain_game.content.meanings import clue_for, meaning_of
from chain_game.words import familiar
from chain_game.words.family_filter import is_offensive
from chain_game.words.forms import fold, key, link_words, parts_of, words_of
from tools.lexicon.manifest import MANIFEST as LEXICON
from tools.meanings import build
from tools.meanings.glosses import Glossary
from tools.meanings.wordnet import Sense, read_senses
from tools.puzzles.collection import POOLS, dealt

ROOT = Path(__file__).parents[1]
REBUILD = "Run: python -m tools.meanings.build"
ENDINGS = ("", "s", "es", "ed", "ing", "er", "ers", "est", "y", "ly")
UNRELATED = {("car", "carry"), ("inner", "in"), ("man", "manner"), ("man", "manners")}


def rows(name):
    text = (ROOT / f"skill/chain_game/content/data/{name}.tsv").read_text("utf-8")
    return [line.split("\t") for line in text.splitlines() if not line.startswith("#")]


MEANINGS = build.read_meanings((ROOT / build.MEANINGS).read_text("utf-8"))
GLOSSES = dict(rows("glosses"))


def forms_of(word):
    """The word with each regular ending, whether or not that makes a real word."""
    stems = {word, word + word[-1], word.removesuffix("e"), re.sub("y$", "i", word)}
    return {word} | {stem + end for stem in stems for end in ENDINGS if end and len(stem) > 2}


def given_away(combination, sentence):
    links = {form for word in link_words(combination) for form in (word, fold(word))}
    said = {form for word in words_of(sentence) for form in (word, fold(word), *parts_of(word))}
    alike = {(a, b) for a in links for b in said if b in forms_of(a) or a in forms_of(b)}
    return alike - UNRELATED


def test_every_card_puzzle_pair_and_first_grade_pair_has_a_clue():
    cards = [row[-1] for row in rows("cards") + rows("theme_cards")]
    chains = [it.words for it in dealt(*POOLS)]
    pairs = [" ".join(pair) for chain in chains for pair in pairwise(chain)]
    easy = [it.combination for it in familiar.everything() if it.grade == 1]
    assert cards and pairs and easy
    assert sorted({it for it in cards + pairs + easy if not clue_for(it)}) == []


def test_no_clue_holds_a_word_of_its_pair():
    for leak in ("It fights fires.", "It's for trucking.", "A fireman drives it."):
        assert given_away("fire truck", leak)
    assert given_away("running mice", "They run.") and given_away("running mice", "A mouse.")
    assert {it: found for it, clue in MEANINGS.items() if (found := given_away(it, clue))} == {}


@pytest.mark.parametrize("sentences", [MEANINGS, GLOSSES], ids=["meanings", "glosses"])
def test_each_is_one_short_sentence_fit_for_a_family(sentences):
    assert len(sentences) > 5000
    speakable = re.compile(r"[A-Z][A-Za-z ,:'-]+\.")
    assert [it for it in sentences.values() if not speakable.fullmatch(it)] == []
    assert [it for it in sentences.values() if len(it.split()) > 18] == []
    assert [it for it in sentences.values() if is_offensive(it)] == []


def test_every_clue_is_found_by_its_own_spelling():
    assert [it for it, clue in MEANINGS.items() if clue_for(it) != clue] == [], REBUILD


@pytest.mark.parametrize("spelling", ["firefly", "Fireflies", "FIRE-FLY", " fire  flies "])
def test_any_spelling_finds_the_clue(spelling):
    assert clue_for(spelling) == meaning_of(spelling) == MEANINGS["fire fly"]


def test_pairs_that_share_a_key_keep_their_own_meanings():
    assert "multiplying" in clue_for("Times Tables")
    assert "trains" in clue_for("timetables")


@pytest.mark.parametrize("spelling", ["dining car", "Dining Cars"])
def test_a_gloss_is_a_meaning_but_no_clue(spelling):
    assert meaning_of(spelling) == "It means: a passenger car where food is served in transit."
    assert clue_for(spelling) is None


@pytest.mark.parametrize("text", ["", "\t", "fire", "zzz zzz", "purple spoon", "火车", "call girl"])
def test_anything_else_has_no_meaning(text):
    assert meaning_of(text) is None


def test_importing_opens_no_table():
    script = """if True:
        import sys
        opened = []
        sys.addaudithook(lambda event, details: event == "open" and opened.append(str(details[0])))
        from chain_game.content.meanings import meaning_of
        assert not [it for it in opened if it.endswith(".tsv")]
        meaning_of("fire truck")
        assert [it for it in opened if it.endswith("meanings.tsv")]
    """
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_tables_are_built_from_this_lexicon():
    assert (ROOT / build.MEANINGS).read_bytes() == build.as_table(build.keyed(MEANINGS)), REBUILD
    assert build.changed_since_build() == [], REBUILD
    assert (ROOT / build.GLOSSES).stat().st_size < 1.5e6


@pytest.mark.parametrize("name", [LEXICON, build.GLOSSES, "tools/meanings/wordlists/struck.txt"])
def test_a_change_since_the_build_is_noticed(tmp_path, name):
    shutil.copytree(ROOT / "tools/meanings", tmp_path / "tools/meanings")
    for path in (LEXICON, build.MEANINGS, build.GLOSSES):
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / path, tmp_path / path)
    build.write_manifest(tmp_path)
    assert build.changed_since_build(tmp_path) == []
    (tmp_path / name).write_text("changed")
    assert build.changed_since_build(tmp_path) == [name]


def test_the_build_keys_new_lines_and_stale_ones():
    meanings = build.read_meanings("stale\tfireflies\tThey glow.\nbig top\tA tent.\n")
    table = b"big top\tbig top\tA tent.\nfire fly\tfireflies\tThey glow.\n"
    assert build.as_table(build.keyed(meanings)) == table


@pytest.mark.parametrize("text", ["big top A tent.", "big top\t", "big top\tA.\nbig top\tB."])
def test_the_build_names_a_bad_line(text):
    with pytest.raises(ValueError, match="big top"):
        build.read_meanings(text)


def sense(gloss, lemma="concert hall", part="noun", uses=0, is_name=False, labels=()):
    return Sense(lemma, part, gloss, uses, is_name, frozenset(labels))


def gloss_of(*senses):
    return Glossary().glosses(senses).get(key(senses[0].lemma))


@pytest.mark.parametrize(
    "gloss",
    [
        "a room for music",
        "(music) a room (often large) for music; it has seats",
        'a room for music: "we met there"',
        "a room for music, especially opera",
    ],
)
def test_a_gloss_is_cut_to_its_definition(gloss):
    assert gloss_of(sense(gloss)) == "It means: a room for music."


def test_a_verb_is_glossed_with_to():
    assert gloss_of(sense("cut into pieces", "chop up", "verb")) == "It means: to cut into pieces."


@pytest.mark.parametrize(
    "unfit",
    [
        sense("a room for taking drugs"),
        sense("a room for music (and for murders)"),
        sense("a room for music", labels=["disparagement"]),
        sense("a room for music", is_name=True),
        sense("a room for polyphony"),
        sense("a room for radiation"),
        sense("a room for 20 people"),
        sense("a room full of e.g. music"),
        sense("a large concert hall"),
        sense("a room" + " for music and" * 5 + " people"),
        sense("a room for music", lemma="purple spoon"),
        sense("a room for music", lemma="watering hole"),
    ],
    ids=lambda it: it.gloss[:30],
)
def test_an_unfit_gloss_is_left_out(unfit):
    assert gloss_of(unfit) is None


def test_only_a_clearly_commonest_sense_is_glossed():
    rare = sense("a place to eat", uses=1)
    assert gloss_of(rare, sense("a room for music", uses=5)) == "It means: a room for music."
    assert gloss_of(rare, sense("a room for music", uses=1)) is None
    assert gloss_of(rare, sense("a room for taking drugs", uses=5)) is None


def test_wordnet_gives_each_sense_its_uses_and_inherited_labels(tmp_path):
    folder = tmp_path / "usr/share/wordnet"
    folder.mkdir(parents=True)
    for part in ("verb", "adj", "adv"):
        (folder / f"data.{part}").touch()
        (folder / f"index.{part}").touch()
    (folder / "cntlist.rev").write_text("big_top%1:06:00:: 2 7\n")
    (folder / "index.noun").write_text(
        "  1 licence\nbig_top n 2 1 @ 2 1 00000003 00000001\ntent n 1 1 @ 1 0 00000002\n"
    )
    (folder / "data.noun").write_text(
        "00000001 06 n 02 round_top 0 big_top 0 001 @ 00000002 n 0000 | a circus tent\n"
        "00000002 06 n 01 tent 0 001 ;u 00000004 n 0000 | a shelter\n"
        "00000003 06 n 01 Big_Top 0 001 @i 00000004 n 0000 | a hill\n"
        "00000004 06 n 01 slang 0 000 | informal words\n"
    )
    assert list(read_senses(tmp_path, lambda lemma: " " in lemma)) == [
        sense("a hill", "Big Top", is_name=True, labels=["slang"]),
        sense("a circus tent", "big top", uses=7, labels=["tent", "slang"]),
    ]
