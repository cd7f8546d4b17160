"""The moments that are saved, and what is said to reach each.

A step is words to say, a step of `House`, or a function from the public view to either.
"""

DECK = ["fire truck", "bus stop", "peace sign", "lamp post", "tea party", "sun hat", "lunch box"]
CHAINS = [
    *("tree house boat race", "snow ball park bench", "peanut butter knife edge"),
    *("ice cream cheese", "tooth brush fire", "rain coat hanger", "sun flower pot"),
]
LONG_CHAIN = "apple pie chart room service station wagon"
_WAY_ON = "truck stop sign post office party hat box car park bench press release date line"

# A family's own cards and chains, so that the built-in ones are free to change. With no seed in
# the settings, every draw depends on what was stored.
OPTIONS = {"seed": None, "deck": DECK, "chains": CHAINS}
BUILT_IN = "the built-in box"
OTHER_OPTIONS = {
    "a short match is planned": {"chains": [LONG_CHAIN, CHAINS[-1]]},
    "a short match": {"chains": [LONG_CHAIN, "hot dog tag team work shop floor", CHAINS[-1]]},
    "an answer or a new game": {"deck": ["game over"]},
    "the third day": {"zone": "Asia/Kolkata"},
    BUILT_IN: {"deck": None, "chains": None},
}


def link_alone(table):
    return (table["combination"] or DECK[0]).split()[-1]


def link(table):
    words, last = _WAY_ON.split(), link_alone(table)
    return f"{last} {words[words.index(last) + 1]}" if last in words[:-1] else "pass"


def same_link(table):
    words, kept = _WAY_ON.split(), table["played"][-1]["link"]
    return f"{words[words.index(kept) - 1]} {kept}" if kept in words[1:] else link(table)


def unknown(table):
    return f"{link_alone(table)} giraffe"


def missing_word(table):
    chains = (*CHAINS, *OTHER_OPTIONS["a short match"]["chains"])
    words = next(it for it in map(str.split, chains) if it[0] == table["chain"][0])
    return words[table["playable"][0]]


def solve(table):
    above = table["chain"][table["playable"][0] - 1]
    return f"{above} {missing_word(table)}" if above else missing_word(table)


def first_letters(table):
    return " ".join(missing_word(table)[:2])


def last_letters(table):
    return " ".join(missing_word(table)[2:])


def miss(table):
    return "g h e r k i n"


LAUNCH, SILENCE = ["launch"], ["silence"]
KITCHEN, TERMINAL = ["device", "kitchen"], ["device", "terminal"]
DOWN, UP = ["storage", "down"], ["storage", "up"]

GAME = "play the chain game with Ann, Ben and Cy, two links each"
SUDDEN = "play the chain game with Ann, Ben, Cy and Di, one link each"
MATCH = "play chain words with Ann and Ben"
WON = ["play the chain game with Ann and Ben, one link each", link, link, "pass"]
ROUND = [solve] * 3
WAGERS = [MATCH, *ROUND, "hint", *ROUND, *ROUND]
FINAL = [*WAGERS, "fifteen", "forty"]
REVEALED = [*FINAL, solve, "gherkin"]
SOLO = ["play solo chain words as Ann", "hint", solve]
NEIGHBOURS = [["device", "terminal", "neighbours"], LAUNCH, "solo", solve, solve, TERMINAL]
RULED = [GAME, unknown, "that counts", "pass", "ready", link, "challenge", "no"]
RULED_AGAIN = [GAME, "yes", unknown, "that counts", "challenge", "no"]
AWAY = [lambda table: f"{table['turn']} is leaving"]
TOMORROW = ["launch", "", 24 * 60]
RULES = ["no repeats", "no same link word", "easy deck", "be chatty", "play hard", "three links"]

# Each begins after a launch.
MOMENTS = {
    "which game": [],
    "the chain game or not": ["yes"],
    "who is playing": ["chain words"],
    "how many are playing": ["the chain game", "no names"],
    "a short match is planned": ["play a short match"],
    "the same players": [*WON, "chain words"],
    "an offer to resume": [GAME, link, "stop", ["launch", "", 60]],
    "straight back": [GAME, link, "stop", LAUNCH],
    "a new game is asked for": [GAME, link, "play chain words with Di and Ed"],
    "an answer or a new game": [GAME, "start over"],
    "forget the rulings": [*RULED, "forget our rulings"],
    "forget us": [*WON, "forget us"],
    "nothing heard twice": [GAME, "?", "?"],
    "the first card": [GAME],
    "a long chain": [GAME, *[link] * 7],
    "two doubts": [GAME, link, link_alone, link_alone],
    "after a buzz": [GAME, link, unknown],
    "after a horn": [GAME, link, unknown, unknown],
    "after a pass": [GAME, link, "pass"],
    "after a late answer": [GAME, link, lambda table: ["say", link(table), 8]],
    "closed in silence": [GAME, link, SILENCE, SILENCE],
    "a second card": [GAME, link, link, link, "pass", "ready"],
    "a tiebreak begins": [SUDDEN, link, unknown, unknown],
    "in a tiebreak": [SUDDEN, "pass", "ready", "pass", "ready", link],
    "a vote": [GAME, link, "challenge"],
    "voted down": RULED,
    "a game is won": WON,
    "a win that can be overruled": [*WON, "yes", link, unknown, unknown],
    "a second game": [*REVEALED, *WON, GAME, link],
    "undo has a ruling": [GAME, unknown, "that counts"],
    "undo has rules": ["no repeats", GAME, link, "give Ben an extra link"],
    "undo has players": [GAME, link, "add Di"],
    "undo has a name": ["relaxed clock for Ann", GAME, link, "change Ann to Nan"],
    "every house rule": [*RULES, "relaxed clock", "normal clock for Ben", GAME, link],
    "rules for one player": ["be brief", "give Cy an extra link", "more time for Ann", GAME],
    "the chain game with Alexa": ["play the chain game with Ann and Alexa on hard", link],
    "a pick": [MATCH],
    "a link is picked": [MATCH, "bottom"],
    "hints at both ends": [MATCH, "hint", "bottom", miss, "bottom", "hint"],
    "after thinking": [MATCH, "let me think"],
    "asked to spell": [MATCH, "gherkin"],
    "mid-spelling": [MATCH, first_letters],
    "the last breath of a spelling": [MATCH, "z z", "z z", "z z", "z z"],
    "a streak": [MATCH, "hint", solve],
    "a bonus chain": [MATCH, solve, solve],
    "round two": [MATCH, *ROUND, "hint", solve],
    "the last round is called": [MATCH, solve, "last round"],
    "a short match": ["play a short match with Ann and Ben", solve],
    "teams": ["play chain words with Ann against Ben, Cy and Di", solve, "hint"],
    "a match with Alexa": ["play chain words with Ann and Alexa on easy", solve, miss],
    "the first wager": WAGERS,
    "the second wager": [*WAGERS, "fifteen"],
    "the final": FINAL,
    "a right guess is secret": [*FINAL, solve],
    "a wrong guess is secret": [*FINAL, "gherkin"],
    "after the reveal": REVEALED,
    "who said that": [*REVEALED, "I said ten"],
    "solo unfinished": [*NEIGHBOURS, *SOLO],
    "solo finished": [*NEIGHBOURS, *SOLO, solve],
    "solo for two": [*NEIGHBOURS, *SOLO, solve, "yes", miss, "this is Ben", "hint", "hint"],
    "a result waits for storage": [*NEIGHBOURS, *SOLO, DOWN, solve],
    "wins and rules wait for storage": [*WON, "be brief", DOWN, "yes", "pass", *RULED],
    "opened in an outage": [*WON, "no", DOWN, LAUNCH, "no repeats", GAME, link],
    "a win was saved unconfirmed": [*WON, "yes", ["storage", "saves unconfirmed"], "pass"],
    "kept replies": [*SOLO, solve, "how am I doing", "yes", "hint", GAME, link],
    "just forgotten": [*WON, "forget us", "yes"],
    "forgotten in another room": [GAME, link, KITCHEN, LAUNCH, "forget us", "yes", TERMINAL],
    "a game since being forgotten": [*WON, "forget us", "yes", LAUNCH, GAME],
    "several devices": [
        *(GAME, link, KITCHEN, LAUNCH, MATCH, solve, ["device", "den"], LAUNCH, *SOLO),
        *(TERMINAL, LAUNCH, "yes", link),
    ],
    "a game has moved rooms": [GAME, link, KITCHEN, LAUNCH, "yes", link, TERMINAL],
    "names one by one": ["the chain game", "Ann"],
    "a line-up is read back": ["the chain game", "mary smith john smith"],
    "a hunch": [GAME, "oh mum look", "ben's got to go his taxi's here"],
    "a remark": [GAME, "mum he's looking at me"],
    "a helping hand": ["Ann is five", GAME, "give me a clue", ["time_up"]],
    "a quick game": [GAME, link, "make it a quick game", "repeat"],
    "feats": [GAME, unknown, *[link] * 7, "pass"],
    "together": ["play together with Ann and Ben", link, *["pass", "ready"] * 3, "yes", link],
    "away from the game": [GAME, link, "Cy is leaving"],
    "away from the match": ["play chain words with Ann, Ben and Cy", solve, solve, *AWAY],
    "undo has teams": ["play chain words with Ann and Ben against Cy and Di", "swap Ben and Di"],
    "undo has an old ruling": [*RULED, "ready", "pass", *RULED_AGAIN],
    "two people were one": [*WON, "play solo as Bo", "change Bo to Ben"],
    "a clue": [MATCH, "clue"],
    "a bonus guess is mended": [MATCH, solve, solve, "gherkin"],
    "a name is asked for": ["play solo chain words", solve, solve],
    "the third day": [*WON, TOMORROW, *WON, TOMORROW],
    BUILT_IN: [GAME, "pass", "ready", MATCH, "yes", "hint"],
}


def carry_on(table):
    return link if table["asking"] == "combination" else "ready"


def to_the_wager(table):
    return "repeat" if table["asking"] == "wager" else solve


TEN = "play the chain game with Ann, Ben, Cy, Di, Ed, Flo, Gus, Hal, Ivy and Jo"
TEAMS = "play chain words with Ann and Ben against Cy and Di"
WITH_ALEXA = "play the chain game with Ann, Ben and Alexa on hard"
WITH_MAX = ["Max is six", "play the chain game with Ann and Max"]
LONG_GAME = ["play the chain game with Ann and Ben, eighteen links each", *[carry_on] * 190]
QUICK = ["play a quick game with Ann and Ben", "five links each", *[carry_on] * 38]
FEATS = [GAME, unknown, *[link] * 7, "pass", "ready", link, link]
_ANIMALS = "giraffe walrus llama otter badger weasel gerbil lemur panda koala hyena"
_THINGS = "trumpet pickle stapler kettle pillow ladder wallet napkin helmet carpet"
_SOLOISTS = "Kim Lee Meg Ned Pam Ray Sam Tom Val Zoe Amy Bob Dan Eve Fay"
# Each row turns back, so that every pair keeps a word of the one before.
RULINGS = [
    step
    for row, animal in enumerate(_ANIMALS.split())
    for thing in _THINGS.split()[:: -1 if row % 2 else 1]
    for step in (f"{animal} {thing}", "that counts")
]
SOLOS = [step for name in _SOLOISTS.split() for step in (LAUNCH, f"play solo as {name}", "hint")]
ROOMS = [step for room in "abcde" for step in (["device", room], LAUNCH, TEN, link)]

# Games that are further on than those above, or that mix their parts. Only the record is probed.
MORE_MOMENTS = {
    "I said it": [GAME, link, SILENCE, "I said it", "stop"],
    "a horn is overruled": [GAME, link, unknown, unknown, "that counts", "stop"],
    "voted down with feats": [*FEATS, "challenge", "no", "stop"],
    "voted down after a horn": [GAME, link, link, "pass", "challenge", "no", "stop"],
    "a link is added for a child": [*WITH_MAX, "tax return", "that counts", "stop"],
    "a child has had clues": [*WITH_MAX, *[link, "clue", link] * 2, link, "stop"],
    "a dispute with Alexa seated": [WITH_ALEXA, link, link, unknown, "stop"],
    "a horn with Alexa seated": [WITH_ALEXA, link, link, unknown, unknown, "stop"],
    "Alexa is voted down": [WITH_ALEXA, link, link, "challenge", "no", "stop"],
    "near the whistle": [*QUICK, "stop"],
    "after the whistle": [*QUICK, *[carry_on] * 3],
    "us against Alexa": [*WON, "three links each", "us against Alexa", link, "pass", "stop"],
    "together, with feats": ["play together with Ann and Ben", *[link] * 5, "pass", "stop"],
    "a survival run": ["play together with Ann", link, link, "pass", "ready", link, "stop"],
    "a seat is handed to Alexa": [*WON, "two links each", "yes", link, "Ben is leaving", "stop"],
    "a match seat is handed to Alexa": [MATCH, solve, "hint", *AWAY, "stop"],
    "a tiebreak with feats": [SUDDEN, *[link] * 5, "pass", "ready", link, "pass", "stop"],
    "back in the game": [*FEATS, "Cy is leaving", link, "add Cy", "stop"],
    "renamed in a game": [*FEATS, "change Ben to Ken", link, "stop"],
    "merged in a game": [
        *(*WON, "play the chain game with Ann, Bo and Cy, two links each", link, link),
        *("change Bo to Ben", link, "stop"),
    ],
    "renamed in a match": [MATCH, *ROUND, "hint", solve, "change Ben to Ken", "stop"],
    "teams in the final": [TEAMS, *WAGERS[1:], "fifteen", "forty", solve, "stop"],
    "teams after the reveal": [TEAMS, *REVEALED[1:], "no"],
    "Alexa in the final": [
        "play chain words with Ann and Alexa on easy",
        *[to_the_wager] * 9,
        "ten",
    ],
    "a wager is corrected": [*REVEALED, "I said ten", "Ben", "no"],
    "a rule after a move": [*FEATS, "no same link word", "stop"],
    "a rule after a miss": [MATCH, solve, miss, "easy deck", "stop"],
    "a game with awards": [*FEATS, *["pass", "ready"] * 3, "pass"],
    "over 120 answers": [*LONG_GAME, "no repeats", "stop"],
    "ten players": [TEN, *[carry_on] * 14, "stop"],
    "ten players in teams": [TEN.replace("the chain game", "chain words"), solve, "hint", "stop"],
    "players without names": ["play the chain game with four players", link, link, "pass", "stop"],
    "names beyond ASCII": [
        *("more time for Zoë", "play the chain game with Zoë, José and Søren", link, link),
        *("change José to Łukasz", "pass", "stop"),
    ],
    "a large household": [*WON, "yes", *RULINGS, *SOLOS, *ROOMS, TERMINAL, LAUNCH, TEN, link],
}
