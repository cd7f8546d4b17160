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
from chain_game.host.records.results import MOST_ON_A_CHAIN, record_finished, results_of
from chain_game.host.state.memory import Plan
from chain_game.host.state.session import RESUMING, Asked
from chain_game.language.acts import Act, Command, Wish
from chain_game.words.familiar import EASY_GRADE

_JUST_NOW = 30 * 60  # seconds
_MOST_OVERHEARD = 60
_HARDEST, _MEDIUM = 3, 2
_SOON = 120  # days: a chain that will be the day's by then is saved for it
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


def deal(host: Host, player: str, plan: Plan) -> Solo | None:
    """Their unfinished chain, or a new one. None when none is left, or she has had to ask."""
    record_finished(host)
    solo, wish = host.memory.solo_of(player), plan.wish
    is_untouched = solo and solo.board.misses == (0,) * solo.board.missing
    puzzle = _next_puzzle(host, player, wish) if not solo or (wish and is_untouched) else None
    if solo and puzzle in (None, solo.board.puzzle):
        is_another = wish and (wish, solo.board.puzzle) != (Wish.TODAY, _todays(host))
        host.say("solo.finish first" if is_another else "solo.back", player, score=solo.score)
        solo = solos.with_board(solo, boards.afresh(solo.board))
    elif len(host.memory.unrecorded) >= _MOST_UNRECORDED:
        host.say("solo.not now")
        return None
    elif puzzle:
        has_answered = OVERHEARD.is_asked(host) and host.session.asked.act
        if puzzle.id in _just_read_out(host) and not has_answered:
            host.session.plan = plan
            OVERHEARD.ask(host, player)
            return None
        _announce(host, player, puzzle, wish)
        solo = Solo(host.dealer.next_seed(), solo.turn if solo else player, boards.lay_out(puzzle))
    else:
        host.say("solo.none left", player)
        return None
    soloists = (*(it for it in host.memory.soloists if it != player), player)
    host.memory = replace(host.memory, solo_player=player, soloists=soloists)
    return solo


def _announce(host: Host, player: str, puzzle: Puzzle, wish: Wish | None) -> None:
    box = host.setting.box
    number, kind = box.number_of(puzzle.id), host.line(f"grade.{box.grade_of(puzzle)}")
    if puzzle == _todays(host):
        host.say("solo.today" if number else "solo.today.own", player, number=number, kind=kind)
        host.memory = replace(host.memory, diary=replace(host.memory.diary, chain_day=host.today))
    else:
        if wish is Wish.TODAY:
            host.say("solo.today.done")
        host.say("solo.new", player, kind=kind)
    host.teach("teach.solo")


def _just_read_out(host: Host) -> set[str]:
    """The chains that others here have finished lately, or are in the middle of."""
    finished = (*host.setting.repository.results(), *host.memory.unrecorded)
    chains = {it.chain for it in finished if 0 <= host.setting.at - it.at < _JUST_NOW}
    if isinstance(game := host.game, Solo) and host.session.asked.question != RESUMING:
        is_told = game.board.missing < len(game.board.shown) - 2
        chains |= {game.board.puzzle.id} if is_told else set()
    return chains


def _todays(host: Host) -> Puzzle:
    return host.setting.box.days_chain(host.today)


def _next_puzzle(host: Host, player: str, wish: Wish | None) -> Puzzle | None:
    """The theme's, or else the day's, and then one that others have played, or a past day's."""
    box, repository, memory = host.setting.box, host.setting.repository, host.memory
    finished, ids = (*repository.results(), *memory.unrecorded), memory.person(player).ids
    done = {result.chain for result in finished if result.player in ids}
    done |= {*memory.person(player).overheard}
    done |= {
        it for it, count in Counter(it.chain for it in finished).items() if count >= MOST_ON_A_CHAIN
    }
    today, grade = _todays(host), _grade_wanted(host, player, wish)
    if today.id not in done and (wish is Wish.TODAY or not (grade or host.rules.theme)):
        return today
    if wish in (Wish.EASIER, Wish.HARDER) and (solo := memory.solo_of(player)):
        done.add(solo.board.puzzle.id)
    played, themed = repository.played_chains(), host.dealer.box.solo_chains()
    in_theme = {it.id for it in themed}

    def unfitness(it: Puzzle) -> tuple[int, ...]:
        days, its_grade = box.days_until(it, host.today) or 0, box.grade_of(it)
        is_unsuitable = bool(grade and its_grade) and its_grade != grade
        is_soon = 0 < days < _SOON
        return (
            is_unsuitable,
            it.id not in in_theme,
            it != today,
            is_soon,
            it.id not in played,
            -days,
        )

    left = (it for it in (*themed, *box.solo_chains()) if it.id not in done)
    return min(left, key=unfitness, default=None)


def _grade_wanted(host: Host, player: str, wish: Wish | None) -> int | None:
    """H8: one step from their last chain. H1: otherwise a child's are easy."""
    if wish not in (Wish.EASIER, Wish.HARDER):
        return EASY_GRADE if host.rules.easy or host.memory.is_helped(player) else None
    box, solo = host.setting.box, host.memory.solo_of(player)
    latest = [box.solo_chain(it.chain) for it in results_of(host, player)[-1:]]
    last = solo.board.puzzle if solo else next(iter(latest), None)
    grade = (last and box.grade_of(last)) or _MEDIUM
    return min(grade + 1, _HARDEST) if wish is Wish.HARDER else max(grade - 1, EASY_GRADE)
