"""H1: a helping hand in The Chain Game: the offer of one, its clues, and her bridges."""

from chain_game.games import chain
from chain_game.games.chain import ChainGame
from chain_game.games.feats import Feats
from chain_game.games.frozen import replace
from chain_game.games.seats import people, rng
from chain_game.host.chain_game.judging import GRADES, first_fair, judged, ways_on
from chain_game.host.host import Host
from chain_game.host.question import Outcome, Prompt
from chain_game.host.table import house_rules
from chain_game.host.table.waiting import READY, Ready
from chain_game.language.acts import Act, Command, Who, commands
from chain_game.language.en.inflection import counted
from chain_game.language.interpreting import Expectation
from chain_game.words.familiar import EASY_GRADE

_BRIDGES_WEIGHED = 12
_STRUGGLING = 2  # breaks


class OfferOfHelp(Ready):
    """It takes the place of "Ready?", so "ready" still plays on."""

    is_for_phones = False

    def ask(self, host: Host, about: str = "", act: Act | None = None) -> None:
        host.session.lines = {**host.session.lines, self.name: 1}
        super().ask(host, about)

    def shown_as(self, host: Host) -> str:
        return READY.name

    def expects(self, host: Host) -> Expectation:
        return replace(super().expects(host), commands=commands("ready answer yes no"))

    def prompt(self, host: Host) -> Prompt:
        return Prompt(host.line("ask.offer", host.session.asked.about))

    def suggestions(self, host: Host) -> tuple[str, ...]:
        return ("yes", "no", *super().suggestions(host))

    def answer(self, host: Host, act: Act) -> Outcome:
        if act.command is Command.YES:
            person = host.memory.person(host.session.asked.about).id
            return give_a_hand(host, Act(Command.HELPING_HAND, Who(ids=(person,))))
        if act.command is Command.NO:
            READY.ask(host)
            return Outcome.DONE
        return super().answer(host, act)


OFFER = OfferOfHelp("offer")


def needs_an_offer(host: Host, game: ChainGame, person: str) -> bool:
    """Once a game, for a player who keeps breaking the chain while the others do not."""
    feats, present = game.feats, people(host.roster.members(*game.players))
    theirs = feats.get(person, Feats())
    others = [feats.get(it, Feats()).breaks for it in present if it != person]
    is_behind = bool(others) and theirs.breaks >= max(others) + _STRUGGLING
    is_struggling = is_behind and person in present and theirs.answers <= 2 * theirs.breaks
    is_open = game.needs_card and not game.contenders and OFFER.name not in host.session.lines
    return is_open and is_struggling and not host.memory.is_helped(person)


def give_a_hand(host: Host, act: Act) -> Outcome:
    """A player who has been struggling without one has their last link back, once."""
    was_helped = host.memory.is_helped
    house_rules.set_help(host, act)
    for person, theirs in (game := host.playing(ChainGame)).feats.items():
        seat, is_new = host.roster.seat_of(person), person not in game.clues
        is_owed = is_new and theirs.breaks >= _STRUGGLING and not game.contenders
        is_newly_helped = host.memory.is_helped(person) and not was_helped(person)
        if is_owed and is_newly_helped and seat in game.players:
            game = chain.give_back(game, seat, person)
            host.move(game)
            host.say("link back", person, links=counted(game.links[seat], "link"))
    if OFFER.is_asked(host):
        READY.ask(host)
    return Outcome.DONE


def give_clue(host: Host, game: ChainGame) -> None:
    """The meaning of an easy answer."""
    from chain_game.content.meanings import clue_for  # seldom needed

    (person,) = host.roster.answering
    left = chain.CLUES_A_GAME - game.clues.get(person, 0)
    if not host.roster.is_helped or not left:
        host.say("clue.none left" if host.roster.is_helped else "no hints", person)
        return
    for grade in GRADES:
        choices = ways_on(host, game.combination, grade)
        rng(game.seed, game.moves).shuffle(choices)
        share = choices[left - 1 :: chain.CLUES_A_GAME]  # so that no clue comes twice
        if answer := first_fair(host, filter(clue_for, (*share, *choices))):
            host.amend(chain.use_clue(game, person))
            host.say("clue", link=judged(host, answer).link, meaning=clue_for(answer))
            return
    host.say("clue.none")


def bridge(host: Host, game: ChainGame) -> None:
    """If the last answer leaves no easy way on, she adds a link of her own."""
    if game.refused or first_fair(host, ways_on(host, game.combination, EASY_GRADE)):
        return
    choices = ways_on(host, game.combination, GRADES[-1])
    rng(game.seed, game.moves).shuffle(choices)
    easy = {it: len(ways_on(host, it, EASY_GRADE)) for it in choices[:_BRIDGES_WEIGHED]}
    richest_first = sorted(filter(easy.get, easy), key=lambda it: -easy[it])
    if link := first_fair(host, richest_first):
        host.amend(chain.add_link(game, link, judged(host, link).link))
        host.script.prompt_key = None
        host.say("bridge", previous=game.combination)
