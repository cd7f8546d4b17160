"""The Chain Game, as the host sees it."""

from collections.abc import Mapping

from chain_game.games import chain
from chain_game.games.chain import ChainGame
from chain_game.games.seats import ALEXA, people
from chain_game.host.chain_game import appeals, helping, information, seats, turns, view
from chain_game.host.game import GameHost, PhoneRules, Players, question_of
from chain_game.host.host import Host
from chain_game.host.question import Outcome
from chain_game.host.state.memory import Plan
from chain_game.host.view import Table
from chain_game.language.acts import Act, Command
from chain_game.language.interpreting import Expected


class TheHorn(PhoneRules[ChainGame]):
    def commands(self, host: Host, game: ChainGame, player: str) -> list[Command]:
        """P3. Whoever has just held the horn may still overrule it."""
        seat, is_timed = host.roster.seat_of(player), question_of(host).is_timed
        is_open = is_timed or question_of(host).kind is Expected.GO_AHEAD
        would_work = {
            Command.HORN: is_timed and seat == game.timekeeper,
            Command.ALLOW: is_open
            and seat in (game.timekeeper, game.last_timekeeper)
            and Command.ALLOW in HOST.commands(game),
            Command.CHALLENGE: is_open and game.linker,
        }
        return list(filter(would_work.get, would_work))


class ChainGameHost(GameHost[ChainGame]):
    has_shared_seat = True
    phones = TheHorn()

    def commands(self, game: ChainGame) -> frozenset[Command]:
        would_work = {
            Command.ALLOW: game.disputed or game.broken_by in appeals.UNHEARD,
            Command.I_SAID_IT: game.broken_by,
            Command.CHALLENGE: game.linker,
            Command.SUGGEST: game.broken_by,
        }
        return frozenset(filter(would_work.get, would_work))

    def grouped(self, plan: Plan, players: Players, sides: tuple[Players, ...]) -> list[Players]:
        if plan.together:
            return [people(players), *[(ALEXA,)] * (ALEXA in players)]
        return super().grouped(plan, players, sides)

    def start(self, host: Host, plan: Plan, members: Mapping[str, Players]) -> ChainGame:
        links = seats.opening_links(host, plan, members)
        return chain.new_game(links, host.dealer.next_seed(), quick=plan.short)

    announce = staticmethod(seats.announce)
    go_on = staticmethod(turns.go_on)
    settle = staticmethod(turns.settle)
    seat = staticmethod(seats.join)
    unseat = staticmethod(seats.leave)
    handed_over = staticmethod(chain.hand_over)
    swapped = staticmethod(chain.swap_seats)

    def afresh(self, game: ChainGame) -> ChainGame:
        return game if game.broken_by else chain.afresh(game)

    def handle(self, host: Host, game: ChainGame, act: Act) -> Outcome:
        match act.command:
            case Command.ANSWER:
                return turns.hear_too_late(host, game, act.words)
            case Command.ALLOW | Command.I_SAID_IT:
                return appeals.appeal(host, game, act)
            case Command.SAID | Command.MEANT:
                return appeals.hear_claim(host, game, act)
            case Command.UNFAIR:
                return appeals.offer_appeal(host, game)
            case Command.CHALLENGE | Command.DOES_NOT_COUNT:
                return appeals.challenge(host, game, act)
            case _ if game.is_over:
                return information.answer(host, game, act)
            case Command.FINISH | Command.DRAW:
                turns.finish(host, game, as_a_draw=act.command is Command.DRAW)
            case Command.HELPING_HAND:
                return helping.give_a_hand(host, act)
            case Command.LINKS:
                seats.set_links(host, game, act)
            case Command.EXTRA_LINKS | Command.NO_EXTRA_LINKS:
                seats.set_extra_links(host, game, act)
            case Command.LAST_ROUND | Command.USUAL_PACE:
                seats.set_pace(host, game, quick=act.command is Command.LAST_ROUND)
            case _:
                return information.answer(host, game, act)
        return Outcome.DONE

    def view(self, host: Host, game: ChainGame, table: Table) -> Table:
        return view.laid(host, game, table)


HOST = ChainGameHost()
