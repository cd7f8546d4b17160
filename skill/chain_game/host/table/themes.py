"""H9, H10: choosing a theme, and the household's own words, which are one."""

from collections.abc import Iterable

from chain_game.content.box import own_puzzle
from chain_game.content.calendar import OWN, featured_on
from chain_game.games.frozen import replace
from chain_game.host.host import Host
from chain_game.host.question import BeforeDeleting, Outcome
from chain_game.host.state.memory import OwnLine
from chain_game.host.state.session import Asked
from chain_game.host.view import OwnWords
from chain_game.language.acts import Act, Command
from chain_game.language.en.inflection import counted, listed
from chain_game.language.en.themes import FEATURED, TITLES
from chain_game.language.speech import plain
from chain_game.words.forms import key

MOST_ENTRIES = 1000

_CARDS_READ = 8


def choose(host: Host, act: Act) -> Outcome:
    theme = featured_on(host.today) if act.words == FEATURED else act.words
    if theme not in TITLES:
        read_choices(host)
    elif theme == OWN and not host.memory.own_words:
        read_own(host)
    else:
        host.rules = replace(host.rules, theme=theme)
        line = "theme.next" if host.live_game else "theme.own" if theme == OWN else "theme"
        host.say(line, theme=TITLES[theme], words=theme == OWN and _counted(host.memory.own_words))
        if host.setting.box.is_from_files:
            host.say("theme.files")
    return Outcome.DONE


def drop(host: Host) -> None:
    host.rules = replace(host.rules, theme="")
    host.say("theme.none")


def read_choices(host: Host) -> None:
    theme, featured = host.rules.theme, featured_on(host.today)
    host.say(
        "theme" if theme in TITLES else "theme.featured", theme=TITLES.get(theme, TITLES[featured])
    )
    host.say(
        "themes", themes=listed(title for it, title in TITLES.items() if it not in (OWN, theme))
    )


def keep(host: Host, act: Act) -> Outcome:
    """A card that was said, or a list from the page, which is put to use at once."""
    from chain_game.content.own_files import MOST_BYTES, read_lines  # seldom needed

    is_chain, is_a_list = act.command is Command.KEEP_CHAINS, act.command is not Command.ADD_CARD
    is_too_long = len(act.words) > MOST_BYTES
    lines = [] if is_too_long else read_lines(act.words, "chains" if is_chain else "cards")
    read = [OwnLine(it.text, is_chain) for it in lines if it.fate == "kept"]
    had = {(key(it.words), it.is_chain) for it in host.memory.own_words}
    new = tuple({key(it.words): it for it in read if (key(it.words), is_chain) not in had}.values())
    refused = [it.text.partition(". ")[0] for it in lines if it.fate == "refused"]
    if is_too_long or len(had) + len(new) > MOST_ENTRIES:
        host.say("own.full", most=MOST_ENTRIES)
    elif refused and not read:
        host.say("own.refused", cause=refused[0])
    elif not new:
        host.say("own.already" if read else "own.how")
    else:
        host.memory = replace(host.memory, own_words=(*host.memory.own_words, *new))
        if is_a_list:
            host.say("own.kept", words=_counted(new))
            choose(host, Act(Command.THEME, words=OWN))
        else:
            host.say("own.added", card=new[0].words)
            if host.rules.theme != OWN:
                host.teach("tip.own words")
    return Outcome.DONE


def remove(host: Host, act: Act) -> Outcome:
    """A card by its words, or a chain by its id."""

    def is_meant(it: OwnLine) -> bool:
        return (
            own_puzzle(it.words).id == act.words if it.is_chain else key(it.words) == key(act.words)
        )

    if gone := next(filter(is_meant, host.memory.own_words), None):
        _set(host, (it for it in host.memory.own_words if it != gone))
        host.say("own.removed", words=_title(host, gone))
    else:
        host.say("own.no such")
    return Outcome.DONE


class ForgetWords(BeforeDeleting):
    def yes(self, host: Host, asked: Asked) -> None:
        if host.session.is_partial:
            host.say("forgotten.not now")
        else:
            _set(host, ())
            host.memory = replace(host.memory, stuck=())
            host.say("own.forgot")


FORGET_WORDS = ForgetWords("forget_words")


def ask_to_forget(host: Host) -> None:
    FORGET_WORDS.ask(host, act=Act(Command.FORGET_WORDS))


def read_own(host: Host) -> None:
    if words := host.memory.own_words:
        host.say("own", words=_counted(words))
    if cards := [it.words for it in reversed(words) if not it.is_chain]:
        host.say("own.cards", cards=listed(cards, _CARDS_READ))
    host.say("own.how")


def shown(host: Host) -> OwnWords:
    words = host.memory.own_words
    return OwnWords(
        tuple(it.words for it in words if not it.is_chain),
        {own_puzzle(it.words).id: _title(host, it) for it in words if it.is_chain},
    )


def _set(host: Host, words: Iterable[OwnLine]) -> None:
    host.memory = replace(host.memory, own_words=tuple(words))
    if host.rules.theme == OWN and not host.memory.own_words:
        host.rules = replace(host.rules, theme="")


def _title(host: Host, entry: OwnLine) -> str:
    first, *_, last = entry.words.split()
    return plain(host.line("solo.title", first=first, last=last)) if entry.is_chain else entry.words


def _counted(words: tuple[OwnLine, ...]) -> str:
    chains = sum(it.is_chain for it in words)
    numbers = {"card": len(words) - chains, "chain": chains}
    return listed(counted(number, noun) for noun, number in numbers.items() if number)
