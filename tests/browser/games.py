"""Cards, chains and moves that the browser's tests share."""

DECK = ["fire truck"]
CHAINS = [
    "peanut butter knife edge",
    "rain coat tail light",
    "ice cream cheese cake",
    "sun flower pot",
]
BONUS_CHAINS = ["tooth brush fire", "book worm hole", "snow ball room"]
TEN = (
    "Wolfeschlegelsteinhausenberger, Grandma Josephine, Christopher, Alexandria, Bartholomew, "
    "Maximiliano, Uncle Frederick, Wilhelmina, Evangelina and Constantine"
)
CHAIN_GAME = "play the chain game with Ann and Ben"
CHAIN_WORDS = "play chain words with Ann and Ben"
REMARK = "oh this is so hard isn't it"
FULL_LINKS = {"Ann": 5, "Ben": 5}


def top_link(shown):
    """The answer to the topmost gap, given the words in view."""
    words = next(words for words in map(str.split, CHAINS) if words[0] == shown[0])
    return next(word for word in words if word not in shown)


def solve_link(tablet):
    return tablet.type(top_link(tablet.texts(".column .words")))


def solve_chain(family, misses=0):
    """At an Echo, or at the page's requests."""
    for _ in range(misses):
        family.say("hint")
    while not family.table["winners"]:
        family.say(top_link(family.table["chain"]))
    return family


def play_to_the_wagers(tablet):
    """The first player solves one link, and the second the other five."""
    solve_link(tablet.type(CHAIN_WORDS)).type("hint")
    for _ in range(5):
        solve_link(tablet)
    return tablet
