"""S4: which chain a player gets."""

from collections import Counter
from typing import ClassVar

from chain_game.games import board as boards
from chain_game.games import solo as solos
from chain_game.games.board import Puzzle
from chain_game.games.frozen import replace
from chain_game.games.solo import Solo
from chain_game.host.host import Host
from chain_game.host.lobby import choosing, lineup
from chain_game.host.players import people
from chain_game.host.question import Prompt, YesOrNo
from chain_game.host.records.results import MOST_ON_A_CHAIN, record_finished
from chain_game.host.state.session import RESUMING, Asked
from chain_game.language.acts import Act, Command

_JUST_NOW = 30 * 60  # seconds
_MOST_OVERHEARD = 60
_MOST_UNRECORDED = 40  # results that wait for storage, and so ride in every response


class DidYouHear(YesOrNo):
    holds_the_game = True
    means: ClassVar = {Command.NOT_HEARD: Command.NO}

    def prompt(self, host: Host) -> Prompt:
        return Prompt(host.line("ask.overheard", host.session.asked.about))

    def yes(self, host: Host, asked: Asked) -> None:
        person = host.memory.person(asked.about)
        heard = (*person.overheard, *sorted(_just_read_out(host)))
        people.keep(host, replace(person, overheard=heard[-_MOST_OVERHEARD:]))
        self.no(host, asked)

    def no(self, host: Host, asked: Asked) -> None:
        self.ask(host, asked.about, Act(Command.NO))  # so that the deal does not ask again
        lineup.start_alone(host, asked.about)
        if self.is_asked(host):
            choosing.ask_which_game(host)


OVERHEARD = DidYouHear("overheard")


def deal(host: Host, player: str) -> Solo | None:
    """Their unfinished chain, or a new one. None when none is left, or she has had to ask."""
    record_finished(host)
    solo = host.memory.solo_of(player)
    if solo:
        host.say("solo.back", player, score=solo.score)
        solo = solos.with_board(solo, boards.afresh(solo.board))
    elif len(host.memory.unrecorded) >= _MOST_UNRECORDED:
        host.say("solo.not now")
        return None
    elif puzzle := _next_puzzle(host, player):
        has_answered = OVERHEARD.is_asked(host) and host.session.asked.act
        if puzzle.id in _just_read_out(host) and not has_answered:
            OVERHEARD.ask(host, player)
            return None
        solo, is_todays = (
            Solo(host.dealer.next_seed(), player, boards.lay_out(puzzle)),
            puzzle == _todays(host),
        )
        host.say("solo.today" if is_todays else "solo.new", player)
        host.teach("teach.solo")
        if is_todays:
            host.memory = replace(
                host.memory, diary=replace(host.memory.diary, chain_day=host.today)
            )
    else:
        host.say("solo.none left", player)
        return None
    soloists = (*(it for it in host.memory.soloists if it != player), player)
    host.memory = replace(host.memory, solo_player=player, soloists=soloists)
    return solo


def _just_read_out(host: Host) -> set[str]:
    """The chains that others here have finished lately, or are in the middle of."""
    finished = (*host.setting.repository.results(), *host.memory.unrecorded)
    chains = {it.chain for it in finished if 0 <= host.setting.at - it.at < _JUST_NOW}
    if isinstance(game := host.game, Solo) and host.session.asked.question != RESUMING:
        is_told = game.board.missing < len(game.board.shown) - 2
        chains |= {game.board.puzzle.id} if is_told else set()
    return chains


def _todays(host: Host) -> Puzzle:
    pool = host.setting.box.solo_chains()
    return pool[host.today % len(pool)]


def _next_puzzle(host: Host, player: str) -> Puzzle | None:
    """The day's chain first, then those that others have played. H1: a child's are of grade 1."""
    box, repository, memory = host.setting.box, host.setting.repository, host.memory
    finished, ids = (*repository.results(), *memory.unrecorded), memory.person(player).ids
    done = {result.chain for result in finished if result.player in ids}
    done |= {*memory.person(player).overheard}
    done |= {
        it for it, count in Counter(it.chain for it in finished).items() if count >= MOST_ON_A_CHAIN
    }
    today, easy = _todays(host), host.rules.easy or memory.is_helped(player)
    if today.id not in done and not easy:
        return today
    played, suitable = repository.played_chains(), {it.id for it in box.solo_chains(easy)}
    return min(
        (puzzle for puzzle in box.solo_chains() if puzzle.id not in done),
        key=lambda it: (it.id not in suitable, it != today, it.id not in played),
        default=None,
    )
