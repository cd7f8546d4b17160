"""A family's own deck and chains."""

from random import Random

import pytest

from chain_game import cli
from chain_game.content.own_files import BadFile, read_chains, read_deck, read_lines

DECK = ("fire truck", "cafe latte", "ice cream")
CHAINS = (("peanut", "butter", "knife"), ("fire", "truck", "stop", "sign", "post"))


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "ours.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.mark.parametrize(
    "text",
    [
        "fire truck\ncafé latte\nice cream",
        "FIRE TRUCK \r\n\r\nCafe\u0301\u00a0Latte\r\n  \r\nIce-cream.\r\n",
        "fire truck\rcafé latte\rice cream\r",
        'sep=;\n"fire";"truck";""\n;;\n"café";"latte";\n ice ; cream ;\n',
        "1. fire truck\n2) café latte\n10 - ice cream\n11.\n",
        "1,fire,truck\n2,café,latte\n4,ice,cream\n5,,\n",
        "```\n- **fire** truck\n* café latte\n• ice cream\n```\n",
        '# ours\n"# two, cells",\nfire truck  # Ben\'s\ncafé latte\n// more\nice cream\n',
        "fire truck\ncafé latte\nFiretrucks\nice cream\nfire truck\n",
        "Our family deck\nfire truck\ncafé latte\nice cream\n",
        "Cards for Christmas\n=====\nfire truck\ncafé latte\nice cream\n",
        "Grandma's favourites:\nfire truck\ncafé latte\nice cream\n",
        "Zorblat report,\n,\nfire,truck\ncafé,latte\nice,cream\n",
        "Card\nfire truck\ncafé latte\nice cream\n",
        "Christmas\nFirst word,Second word\nfire,truck\ncafé,latte\nice,cream\n",
        'No,Word 2,Word 1,Notes\n7,truck,fire,Ben\'s\n8,latte,café,\n9,cream,ice,"easy, too"\n',
        'Word 1; Notes | Word 2\nfire; "a; b" | truck\ncafé\t\tlatte\nice,\u00a0"c, d",cream\n',
        "fire,truck,Remarks\ncafé,latte,checked\nice,cream,checked\n",
        "second,first\ntruck,fire\nlatte,café\ncream,ice\n",
        "Last;First;Notes\ntruck;fire;red\nlatte;café\ncream;ice\n",
        "End,Start\ntruck,fire\nlatte,café\ncream,ice\n",
        "Right word,Left word\ntruck,fire\nlatte,café\ncream,ice\n",
        "Compound,Second,First\nfiretruck,truck,fire\n,latte,café\nicecream,cream,ice\n",
        "Word 1;Word 2;Notes\nfire;truck;red, loud\ncafé;latte;\nice;cream;a, b | c\n",
        "Word 1;Notes;Word 2\nfire;red, loud;truck\ncafé;;latte\nice;a, b;cream\n",
        "Notes\tCard\nred, loud; big\tfire truck\n\tcafé latte\ncold\tice cream\n",
        "Card,Notes,\nfire truck,red; loud\ncafé latte,hot, milky\nice cream\n",
        "Card;Notes\nfire truck;red\ncafé latte,hot\nice cream\n",
        "fire;truck;Remarks\ncafé;latte;hot, milky\nice;cream;cold; sweet\n",
        "| Word 1 | Word 2 |\n|---|---|\n| fire | truck |\n| café | latte |\n| ice | cream |\n",
        "Card,Added by\nfire truck,Ann\ncafé latte,Ben\nice cream,\n",
        "Who;Card;When\nAnn;fire truck;2024-01-05\nBen;café latte;\n;ice cream;May\n",
        "Our list\nSaved today\n\nCard,Owner\nfiretruck,Ann\nCard,Owner\ncafé latte,\nice cream\n",
        "Easy:\n1 fire truck\n2 café latte\nHard:\n1 ice cream\n",
        "Second First\ntruck fire\nlatte café\ncream ice\n",
        "FIRE,TRUCK\ncafé,latte\nice,cream\n",
        "a) fire truck\n(b) café latte\niii. ice cream\n",
        "- [x] fire truck\n- [ ] café latte\n☐ ice cream\n",
        "fire truck (easy)\n(Ben's) café latte\nice cream [2]\n",
        "fire truck - easy\nAnn: café latte\nice,cream,3\n",
        "Farm Animals\nfire truck\ncafé latte\nice cream\n",
        "Farm Animals\n1 fire truck\n2 café latte\n3 ice cream\n",
        "Road Trip\n-----\nFire Truck\nCafé Latte\nIce Cream\n",
        "fire truck\nHard ones:\ncafé latte\nROUND 2\n--- For Gran ---\nice cream\n",
    ],
)
def test_a_deck_reads_the_same_however_it_was_typed(saved, text):
    assert read_deck(saved(text)) == DECK


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(saved, encoding):
    assert read_deck(saved("fire truck\r\ncafé latte\r\nice cream\r\n".encode(encoding))) == DECK
    assert read_deck(saved("cat\u2019s cradle".encode(encoding))) == ("cat's cradle",)


@pytest.mark.parametrize(
    "title",
    ["", "Smith family chains\n", "Our Chain Words\n", "Top,Middle,Bottom\n", "Puzzles\n"],
)
def test_chains_may_have_a_title_or_header(saved, title):
    assert read_chains(saved(f"{title}peanut butter knife\nfire truck stop sign post")) == CHAINS


@pytest.mark.parametrize("rest", ["", "\nfire truck\n", "\n\nfire truck\n\nice cream\n"])
@pytest.mark.parametrize(
    ("line", "card"),
    [
        ("Birthday cards", "birthday cards"),
        ("Zorblat cards", "zorblat cards"),
        ("chain,link", "chain link"),
        ("Last word", "last word"),
        ("bye,bye", "bye bye"),
        ("zorb zorb", "zorb zorb"),
        ("number one", "number one"),
        ("House of Cards", "house of cards"),
        ("sticky,notes", "sticky notes"),
        ("Lighthouse,", "light house"),
        ("7 Up", "seven up"),
        ("24 7", "twenty four seven"),
        ("puzzle card", "puzzle card"),
        ("chain game", "chain game"),
        ("jack-in-the-box", "jack in the box"),
        ("fish & chips", "fish and chips"),
        ("earmuff", "ear muff"),
        ("Corndog", "corn dog"),
        ("hottub", "hot tub"),
        ("T. rex", "t rex"),
        ("mr. zorb", "mr zorb"),
        ("zorb,card", "zorb card"),
        ("ice cream,cone", "ice cream cone"),
    ],
)
def test_a_real_first_card_is_kept(saved, line, card, rest):
    assert read_deck(saved(line + rest))[0] == card


@pytest.mark.parametrize(
    "line", ["food chain link", "my jigsaw puzzle", "top,left,field", "glue,sticky,notes"]
)
def test_a_real_first_chain_is_kept(saved, line):
    first, _ = read_chains(saved(f"{line}\npeanut,butter,knife\n"))
    assert first == tuple(line.replace(",", " ").split())


@pytest.mark.parametrize(
    "text",
    [
        "Start,End,Answer\ntree,boat,house",
        "Answer;Top;Bottom;Set by\nhouse;tree;boat;Ann",
        "Round,Chain\nBonus,tree > house > boat",
        "Round 1: tree house boat",
        "Ann: tree, house, boat",
        "tree > house > boat, easy",
        "tree house:house boat",
        "treehouse, houseboat",
        "tree, house; boat",
    ],
)
def test_a_chain_is_read_without_what_stands_round_it(saved, text):
    assert read_chains(saved(text)) == (("tree", "house", "boat"),)


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("Summer Holiday\nsand castle\nbeach ball", 1),
        ("farm animals\nsheep dog\npig pen", 1),
        ("Road Trip\n1. Sand Castle\n2. Beach Ball", 1),
        ("fire truck\nhard ones\nhot dog", 2),
        ("Name,Age\nfire,truck\nhot,dog", 1),
        ("fire truck\nhot dog\n\nSea Life\nstar fish\nsand castle", 4),
    ],
)
def test_a_line_that_may_be_a_card_or_a_heading_is_refused(text, number):
    (refused,) = (it for it in read_lines(text, "cards") if it.fate != "kept")
    assert (refused.number, refused.fate) == (number, "refused")
    assert "start it with #" in refused.text
    lines = text.splitlines()
    lines.append(lines.pop(number - 1))  # the other remedy that the message gives
    assert read_lines("\n".join(lines), "cards")[-1].fate == "kept"


def test_a_numbered_row_is_no_header(saved):
    assert read_deck(saved("1,card,game\n2,cold,water")) == ("card game", "cold water")


def test_a_column_of_notes_with_no_header_is_refused():
    assert {it.fate for it in read_lines("fire,truck,ann\nice,cream,ben", "cards")} == {"refused"}


def test_each_line_says_what_became_of_it():
    text = "Our deck\nCard,By\n\nhottub,Ann\n# later\nHot tubs,Ben\ncarpet,Cy"
    assert read_lines(text, "cards") == [
        (1, "skipped", "a title"),
        (2, "skipped", "a header"),
        (4, "kept", "hot tub"),
        (5, "skipped", "a comment"),
        (6, "skipped", "the same card as line 4"),
        (7, "refused", '"carpet" is only one word. A card needs two, with a space between'),
    ]


@pytest.mark.parametrize("contents", ["cards", "chains"])
def test_nothing_round_the_words_is_ever_played(contents):
    """Each line is kept as it was meant, or refused. Under a header, none is refused."""
    luck = Random(3)
    known = ["camp", "fire", "truck", "driver", "seat", "belt", "buckle"]
    notes = ["Ann", "easy", "Uncle Bob", "3", "2024-01-05", "from the zoo"]
    for _ in range(300):
        meant = []
        for start in luck.sample(range(4), 3):
            words = known[start : start + (2 if contents == "cards" else luck.randint(3, 4))]
            meant.append(words if luck.random() < 0.7 else [*words[:-1], f"zorb{'aeio'[start]}"])
        marker = luck.choice(["", "{}. ", "b) ", "- [x] ", "• ", "Round {}: ", "(new) "])
        mark = luck.choice([",", ";", "\t", " | "])
        has_header = luck.random() < 0.5
        asides = ["", " ({})", " [{}]", " # {}", " - {}", ": {}", mark + "{}"]
        aside = mark + "{}" if has_header else luck.choice(asides)
        top = luck.choice([[], ["Our family " + contents, ""], ["Hard ones:"], ["# ours"]])
        if has_header:
            top.append(contents.title() + mark + luck.choice(["Added by", "Owner", "Notes"]))
        rows = [
            marker.format(number) + " ".join(words) + aside.format(luck.choice(notes))
            for number, words in enumerate(meant, start=1)
        ]
        text = "\n".join(top + rows)
        lines = read_lines(text, contents)
        assert {it.fate for it in lines[:-3]} <= {"skipped"}, text
        may_refuse = not has_header and aside in asides[4:]
        for line, words in zip(lines[-3:], meant, strict=True):
            if not (may_refuse and line.fate == "refused"):
                assert (line.fate, line.text) == ("kept", " ".join(words)), text


def test_a_real_first_card_is_kept_above_one_that_looks_like_a_header(saved):
    assert read_deck(saved("fire truck\npuzzle card\n")) == ("fire truck", "puzzle card")


@pytest.mark.parametrize(
    ("read", "line", "cause"),
    [
        (read_deck, "carpet", "only one word"),
        (read_deck, "Stop", "a command"),
        (read_deck, "fire truck, ice cream", "may not belong together"),
        (read_deck, "fire truck ice cream", "too many words"),
        (read_deck, "lighthouse,rainbow", "may not belong together"),
        (read_deck, "fire truck,Ann", '"fire truck" and "Ann" may not belong together'),
        (read_deck, "fire truck - Ann", "may not belong together"),
        (read_deck, "fire truck    Ann", "may not belong together"),
        (read_deck, "pig pen: a place", "may not belong together"),
        (read_deck, "fire,truck,Ann", '"Ann" looks like a note'),
        (read_deck, "fire,truck,easy", '"easy" looks like a note'),
        (read_deck, "(fire truck)", "outside brackets"),
        (read_deck, "SEASIDE FUN", "title"),
        (read_deck, "notice", "only one word"),
        (read_chains, "camp,fire,,driver,seat", 'missing after "fire"'),
        (read_chains, "tree _ boat race", 'missing after "tree"'),
        (read_chains, "tree (house) boat race", 'missing after "tree"'),
        (read_chains, "tree > ? > boat > race", 'missing after "tree"'),
        (read_chains, "tree boat = house", "may not belong together"),
        (read_chains, "camp fire truck,Ann", "may not belong together"),
        (read_chains, "camp,fire,truck,Ann", '"Ann" looks like a note'),
        (read_deck, "holy shit", "offensive"),
        (read_deck, "пожарная машина", "English alphabet"),
        (read_deck, "<b>ice</b> cream", "markup"),
        (read_deck, "ice\x1b[0m cream", "control character"),
        (read_deck, '"ice\ncold",cream', "quote is not closed"),
        (read_deck, "ice " * 100, "300 characters"),
        (read_chains, "backache,back-ache", '"back ache" is written more than once'),
        (read_chains, "peanut butter", "too few words"),
        (read_chains, "a b c d e f g h i j", "too many words"),
        (read_chains, "dog house dogs", '"dogs" is in the chain twice'),
        (read_chains, "black cat's cradle", "cannot be spelled"),
        (read_chains, "catch 22 skidoo", "cannot be spelled"),
        (read_chains, "big antidisestablishment party", "at most 15 letters"),
        (read_chains, "bull shit storm", "offensive"),
    ],
)
def test_a_bad_line_is_refused_with_its_number_and_cause(saved, read, line, cause):
    path = saved(f"# ours\nhot dog house\n\n{line}\nice cream cone\ntea pot lid\n")
    with pytest.raises(BadFile) as refusal:
        read(path)
    assert str(refusal.value).startswith(f"{path}, line 4: ")
    assert cause in str(refusal.value)
    assert "shit" not in str(refusal.value)


@pytest.mark.parametrize(
    "row",
    [
        "backache,back-ache",
        "back ache;Backache",
        "backache,back,ache",
        "back + ache = backache",
        "backache,backache",
        "backache,back-ache,back ache",
    ],
)
def test_a_card_written_twice_in_a_row_is_dealt_as_one(saved, row):
    assert read_deck(saved(f"{row}\nzorbball,zorb-ball\n")) == ("back ache", "zorb ball")


def test_a_chains_columns_are_put_in_order(saved):
    for header in ("Bottom,Middle,Top", "Third,Second,First", "Word 2,Middle,Word 1"):
        assert read_chains(saved(f"{header}\nknife,butter,peanut\n")) == CHAINS[:1]


@pytest.mark.parametrize(
    "text", ["Word 1,Notes,Word 2\nfire,red, loud,truck\n", "Card,Grade\nfire,truck,2,easy\n"]
)
def test_a_row_whose_words_cannot_be_told_from_its_notes_is_refused(saved, text):
    with pytest.raises(BadFile, match="line 2: it has more cells than the header"):
        read_deck(saved(text))


def test_every_bad_line_is_named_at_once_and_in_order(saved, capsys):
    lines = ["fire truck"] * 900
    bad = range(30, 900, 37)
    for number, line in zip(bad, ["carpet", "<b>ice</b> cream", 'a "quote'] * 8, strict=True):
        lines[number - 1] = line
    path = saved("\n".join(lines))
    assert cli.main(["play", "--deck", str(path)]) == 2
    named = [line.split(": ")[1] for line in capsys.readouterr().err.splitlines()]
    assert named == [f"{path}, line {number}" for number in bad]


def test_a_first_line_that_may_be_a_title_is_refused_with_the_remedy(saved):
    with pytest.raises(BadFile, match=r"line 1: .*only one word.*title or header, start it with #"):
        read_deck(saved("Christmas\nfire truck\n"))


@pytest.mark.parametrize("read", [read_deck, read_chains])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"# nothing yet\n,,\n", "empty"),
        (b"Word 1,Word 2,Word 3\n", "empty"),
        (b"PK\x03\x04\x14\x00\x06\x00" + bytes(range(256)), "plain text"),
        (b"\x89PNG\r\n\x1a\n" + Random(1).randbytes(2000), "plain text"),
        ("hot dog house".encode("utf-16-le"), "UTF-8"),
        (b"x" * 500_001, "500,000 bytes"),
        (b"hot dog house\n" * 5001, "5,000 lines"),
    ],
    ids=["empty", "comments", "header", "spreadsheet", "picture", "unmarked", "large", "long"],
)
def test_a_bad_file_is_refused_with_the_cause(saved, read, content, cause):
    with pytest.raises(BadFile, match=cause):
        read(saved(content))


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    for path in (tmp_path / "missing.txt", tmp_path):
        with pytest.raises(BadFile, match="cannot be read"):
            read_deck(path)


def test_any_chains_survive_any_way_of_saving_them(saved):
    luck = Random(1)
    words = ["peanut", "butter", "zorb", "stop", "sign", "truck", "gran", "moon", "fly", "paper"]
    for _ in range(300):
        chains = tuple(
            tuple(luck.sample(words, luck.randint(3, 9))) for _ in range(luck.randint(1, 4))
        )
        between = luck.choice(
            [" ", ",", ", ", ";", "\t", " | ", " -> ", " → ", "/", " + ", "-", " ➡️ "]
        )
        word = luck.choice(["{}", '"{}"', " {} ", "“{}”"])
        line = luck.choice(["{1}", "{0}. {1}", "{0}\t{1}", "- {1}", "{1},,"])
        text = luck.choice(["\n", "\r\n", "\n\n"]).join(
            line.format(number, between.join(map(word.format, chain)))
            for number, chain in enumerate(chains, start=1)
        )
        case = luck.choice([str.lower, str.upper, str.title])
        encoding = luck.choice(["utf-8", "utf-8-sig", "utf-16"])
        assert read_chains(saved(case(text).encode(encoding))) == chains, text


def test_any_bytes_are_read_or_refused(saved):
    luck = Random(2)
    pieces = [
        *b'fire truck word notes chains 1 22 " , ; # : \n \n \xff \xc3\xa9 \0'.split(b" "),
        b" ",
    ]
    for _ in range(500):
        path = saved(b"".join(luck.choices(pieces, k=luck.randint(1, 14))))
        for read in (read_deck, read_chains):
            try:
                assert read(path)
            except BadFile as refusal:
                assert str(refusal).startswith(str(path))
