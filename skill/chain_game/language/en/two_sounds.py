"""Words with two sounds, and which each has in the pairs that she uses herself. Model-labelled."""

# ruff: noqa: RUF001 (these are the letters of the IPA)

from typing import NamedTuple


class Sense(NamedTuple):
    respelling: str  # for a voice that takes only text
    pairs: str
    # In the IPA, for an Echo. A respelling that is a real word needs neither.
    american: str = ""
    british: str = ""


SENSES = {
    "bass": [
        Sense("basse", "sea bass", "bæs", "bæs"),
        Sense("base", "bass clef, bass drum, bass guitar, bass line, bass player, double bass"),
    ],
    "bow": [
        Sense("bough", "bow down, bow out, bow wow, take a bow"),
        Sense(
            "beau",
            "bow and arrow, bow string, bow tie, cross bow, hair bow, long bow, rain bow, "
            "violin bow",
        ),
    ],
    "close": [
        Sense("cloze", "close down, close in", "kloʊz", "kləʊz"),
        Sense(
            "cloce",
            "close by, close call, close encounter, close friend, close range, close second, "
            "close shave, close up, stay close, up close",
            "kloʊs",
            "kləʊs",
        ),
    ],
    "combine": [Sense("com-bine", "combine harvester", "ˈkɑmbaɪn", "ˈkɒmbaɪn")],
    "compact": [Sense("com-pact", "compact car, compact disc", "ˈkɑmpækt", "ˈkɒmpækt")],
    "compound": [Sense("compound", "compound interest, compound word", "ˈkɑmpaʊnd", "ˈkɒmpaʊnd")],
    "conduct": [Sense("conduct", "code of conduct", "ˈkɑndʌkt", "ˈkɒndʌkt")],
    "console": [Sense("console", "game console", "ˈkɑnsoʊl", "ˈkɒnsəʊl")],
    "contents": [Sense("contents", "table of contents", "ˈkɑntɛnts", "ˈkɒntɛnts")],
    "contest": [
        Sense(
            "contest",
            "beauty contest, costume contest, dance contest, eating contest, talent contest",
            "ˈkɑntɛst",
            "ˈkɒntɛst",
        )
    ],
    "desert": [Sense("desert", "desert island, desert rose, sahara desert", "ˈdɛzɚt", "ˈdɛzət")],
    "discount": [Sense("discount", "discount code, discount store", "ˈdɪskaʊnt", "ˈdɪskaʊnt")],
    "does": [Sense("duz", "easy does it", "dʌz", "dʌz")],
    "dove": [Sense("duv", "dove tail, turtle dove", "dʌv", "dʌv")],
    "entrance": [
        Sense(
            "entrance",
            "entrance exam, entrance fee, entrance hall, main entrance",
            "ˈɛntɹəns",
            "ˈɛntɹəns",
        )
    ],
    "excuse": [Sense("excuze", "excuse me", "ɪkˈskjuz", "ɪkˈskjuz")],
    "extract": [Sense("extract", "vanilla extract", "ˈɛkstɹækt", "ˈɛkstɹækt")],
    "lead": [
        Sense("led", "lead balloon, lead pencil, pencil lead"),
        Sense(
            "leed", "dog lead, extension lead, lead guitar, lead role, lead singer, lead the way"
        ),
    ],
    "lima": [Sense("lyma", "lima bean", "ˈlaɪmə", "ˈlaɪmə")],
    "live": [
        Sense(
            "lyve",
            "live action, live music, live show, live stock, live stream, live wire",
            "laɪv",
            "laɪv",
        )
    ],
    "lives": [Sense("lyves", "nine lives", "laɪvz", "laɪvz")],
    "minute": [Sense("minnit", "last minute, minute hand, wait a minute", "ˈmɪnɪt", "ˈmɪnɪt")],
    "perfect": [
        Sense(
            "perfect",
            "perfect match, perfect pitch, perfect score, perfect storm, perfect timing, "
            "picture perfect, pitch perfect",
            "ˈpɝfɪkt",
            "ˈpɜfɪkt",
        )
    ],
    "polish": [Sense("pollish", "floor polish, nail polish, shoe polish", "ˈpɑlɪʃ", "ˈpɒlɪʃ")],
    "present": [
        Sense(
            "present",
            "birthday present, christmas present, present day, present tense",
            "ˈpɹɛzənt",
            "ˈpɹɛzənt",
        )
    ],
    "progress": [Sense("progress", "progress bar, progress report", "ˈpɹɑgɹɛs", "ˈpɹəʊgɹɛs")],
    "project": [
        Sense(
            "project",
            "art project, class project, craft project, group project, pet project, "
            "school project, science project",
            "ˈpɹɑd͡ʒɛkt",
            "ˈpɹɒd͡ʒɛkt",
        )
    ],
    "putting": [Sense("puttting", "putting green", "ˈpʌtɪŋ", "ˈpʌtɪŋ")],
    "read": [
        Sense("red", "well read"),
        Sense(
            "reed",
            "lip read, proof read, read along, read aloud, read and write, read out, read over, "
            "read through, read up",
        ),
    ],
    "record": [
        Sense(
            "record",
            "broken record, gold record, hit record, record book, record breaker, "
            "record holder, record label, record player, record store, record time, "
            "track record, world record",
            "ˈɹɛkɚd",
            "ˈɹɛkɔd",
        )
    ],
    "row": [Sense("roe", "back row, exit row, front row, hedge row, row boat, row house")],
    "rowing": [Sense("rowing", "rowing boat, rowing machine", "ˈɹoʊɪŋ", "ˈɹəʊɪŋ")],
    "rows": [Sense("rose", "corn rows")],
    "subject": [Sense("subject", "school subject", "ˈsʌbd͡ʒɪkt", "ˈsʌbd͡ʒɪkt")],
    "tear": [
        Sense("tier", "tear drop, tear duct, tear jerker"),
        Sense("tare", "tear apart, tear down, tear off, tear open, tear up, wear and tear"),
    ],
    "tears": [Sense("tiers", "crocodile tears")],
    "used": [Sense("used", "used book, used car, used up", "juzd", "juzd")],
    "wind": [
        Sense("wined", "wind down, wind up"),
        Sense(
            "winned",
            "cross wind, down wind, east wind, head wind, high wind, north wind, second wind, "
            "tail wind, trade wind, up wind, west wind, whirl wind, wind break, wind breaker, "
            "wind chill, wind chime, wind direction, wind energy, wind fall, wind farm, "
            "wind instrument, wind mill, wind pipe, wind power, wind screen, wind shield, "
            "wind sock, wind speed, wind storm, wind surfing, wind swept, wind tunnel, "
            "wind turbine, wood wind",
            "wɪnd",
            "wɪnd",
        ),
    ],
    "windy": [Sense("windy", "windy city, windy day", "ˈwɪndi", "ˈwɪndi")],
}
