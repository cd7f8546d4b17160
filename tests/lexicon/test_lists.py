"""A bad, repeated or contradictory entry in a word list is named."""

import pytest

from tools.lexicon import build
from tools.lexicon.conflicts import check_as_heard, check_as_written
from tools.lexicon.lists import WORDLISTS, read_lists
from tools.lexicon.notation import BadList
from tools.lexicon.where import where

FIRST_LINES = {
    "familiar/f.txt": "fire > truck:1 +fly:1",
    "accepted/food.txt": "fish > cake of_the_day pie? out!",
    "everyday/c.txt": "cozy > nook",
    "refused/loose.txt": "soup > salad",
    "variants.txt": "fish_cake: fish_cakes",
    "compounds.txt": "light+house",
    "chance_splits.txt": "car+pet",
    "spellings.txt": "tyre>tire",
    "forms.txt": "doggy>dog",
    "recent_words.txt": "bluey",
    "extra_words.txt": "grayson",
    "adult_words.txt": "naked",
    "affixes.txt": "suffix: less",
    "function_words.txt": "vague: thing",
    "offensive.txt": "innocent: blue_tit",
}


@pytest.fixture
def folder(tmp_path):
    for name, line in FIRST_LINES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(f"{line}  # a remark\n", "utf-8-sig", newline="\r\n")
    return tmp_path


def checked(folder):
    lists = read_lists(folder)
    check_as_written(lists)
    check_as_heard(lists)
    return lists


def test_the_projects_lists_have_no_fault():
    assert checked(WORDLISTS).accepted


def test_trust_is_read_from_the_entry(folder):
    trust = {it.text: it.doubtful for it in checked(folder).accepted}
    assert trust == {
        "fish cake": False,
        "fish of the day": False,
        "fish pie": True,
        "fish out": False,
    }
    assert [it.text for it in checked(folder).accepted if it.no_scrap] == ["fish out"]


@pytest.mark.parametrize(
    ("name", "line", "cause"),
    [
        ("familiar/f.txt", "fox hole:1", 'is not like "fire > truck:1'),
        ("familiar/f.txt", "fox > hole", '"hole" is not like'),
        ("familiar/f.txt", "fox > hole:4", '"hole:4" is not like'),
        ("familiar/f.txt", "fox > hole?:1", '"hole?:1" is not like'),
        ("familiar/f.txt", "fat > cat:1", 'belongs above "fire"'),
        ("familiar/f.txt", "gold > fish:1", "belongs in g.txt"),
        ("familiar/f.txt", "fire > truck:2", "is already listed at familiar/f.txt, line 1"),
        ("accepted/food.txt", "hot > dog:1", '"dog:1" is not like'),
        ("accepted/food.txt", "hot > +dog", '"+dog" is not like'),
        ("accepted/food.txt", "hot > caf\xe9", "is not like"),
        ("accepted/food.txt", "hot > cross_bun?", "only a pair of two words"),
        ("accepted/food.txt", "pie > in_the_blue_sky", "more than 4 words"),
        ("accepted/food.txt", "fish > pie", "is already listed at accepted/food.txt, line 1"),
        ("accepted/food.txt", "fish > pies", 'as "fish pie" at accepted/food.txt, line 1'),
        ("accepted/more.txt", "\nfire > trucks", 'as "fire truck" at familiar/f.txt, line 1'),
        ("accepted/more.txt", "\ncar > pet", "a chance split at chance_splits.txt, line 1"),
        ("accepted/food.txt", "holy > shit", "family filter"),
        ("everyday/c.txt", "cozy > den?", '"den?" is not like'),
        ("everyday/more.txt", "\nfish > pies", 'as "fish pie" at accepted/food.txt, line 1'),
        ("everyday/more.txt", "\ncar > pet", "a chance split at chance_splits.txt, line 1"),
        ("everyday/more.txt", "\nholy > shit", "family filter"),
        ("refused/more.txt", "\nfish > pies", 'as "fish pie" at accepted/food.txt, line 1'),
        ("variants.txt", "fish_pie: fish_tart", 'not a spelling of "fish pie"'),
        ("variants.txt", "hot_dog: hot_dogs", "in neither"),
        ("compounds.txt", "lighthouse", 'is not like "one+other"'),
        ("compounds.txt", "fire+fly", "is already listed at familiar/f.txt, line 1"),
        ("compounds.txt", "home+less", "belongs in chance_splits.txt"),
        ("chance_splits.txt", "light+house", "is already listed at compounds.txt, line 1"),
        ("spellings.txt", "tyre>tier", 'is already listed as "tyre>tire"'),
        ("forms.txt", "doggy>dig", 'is already listed as "doggy>dog"'),
        ("recent_words.txt", "grayson", "is already listed"),
        ("familiar/f.txt", "fox > hole!:1", '"hole!:1" is not like'),
        ("extra_words.txt", "Robin", "in the letters a to z"),
        ("adult_words.txt", "naked", "is already listed"),
        ("affixes.txt", "sufix: ness", "not one of the headings prefix, suffix"),
        ("function_words.txt", "stuff", 'is not like "heading:'),
        ("function_words.txt", "vague: thing", "is already listed"),
        ("offensive.txt", "offensive: blue_tit", "is already listed"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(folder, name, line, cause):
    with (folder / name).open("a", encoding="cp1252") as file:
        print(line, file=file)
    with pytest.raises(BadList) as refusal:
        checked(folder)
    message = str(refusal.value).replace("\\", "/").replace(f"{folder.as_posix()}/", "")
    assert f"{name}, line 2" in message
    assert cause in message


def test_a_build_stops_at_a_repeat_before_it_fetches_or_writes(folder, monkeypatch):
    (folder / "refused/loose.txt").write_text("fish > cake\n")
    monkeypatch.setattr("sys.argv", ["build"])
    monkeypatch.setattr(build, "read_lists", lambda: read_lists(folder))
    monkeypatch.setattr(build, "fetch", lambda downloads: pytest.fail("the build went on"))
    with pytest.raises(SystemExit, match=r'loose.txt, line 1: "fish cake" is already listed'):
        build.main()


def test_a_pair_is_found_in_any_spelling_or_given_a_place(folder):
    lists = read_lists(folder)
    assert where("Fireflies", lists) == f"{folder / 'familiar/f.txt'}, line 1: fire fly"
    assert where("fish pie", lists).endswith("needing a second source")
    advice = where("zoo of soup", lists)
    assert 'add "zoo > of_soup"' in advice
    assert "z.txt, after line" in advice
    assert "not 2 to 4" in where("zoo", lists)
