"""The ring of seats, and the links that each holds."""

from chain_game.games import chain
from chain_game.games.chain import ChainGame
from chain_game.games.seats import ALEXA, MOST_PLAYERS
from chain_game.host.chain_game import turns
from chain_game.host.chain_game.narration import narrate
from chain_game.host.players.seating import add_to_usual
from chain_game.host.state import Question
from chain_game.host.table import house_rules
from chain_game.host.turn import Turn
from chain_game.language.acts import ExtraLinks
from chain_game.language.en.inflection import counted
from chain_game.language.en.names import UNNAMED, told_apart


def new_game(turn: Turn, players: tuple[str, ...]) -> ChainGame:
    links = _opening_links(turn, players)
    if len(set(links.values())) > 1:
        turn.say("start.uneven", links=turn.tally(links))
    else:
        is_numbered = players == told_apart((UNNAMED,) * len(players))
        names = counted(len(players), "player") if is_numbered else turn.names(players)
        turn.say("start", names=names, links=counted(links[players[0]], "link"))
    return chain.new_game(links, turn.next_seed())


def join(turn: Turn, game: ChainGame, player: str) -> None:
    """A newcomer gets as many links as whoever has fewest, if the box can spare them."""
    links = min(*game.links.values(), chain.LINKS_IN_THE_BOX - sum(game.links.values()))
    if game.contenders:
        turn.say("join.too late")
    elif len(game.players) >= MOST_PLAYERS or not links:
        turn.say("join.full")
    else:
        turn.say("join", player, links=counted(links, "link"))
        add_to_usual(turn, player)
        turn.move(chain.set_links(game, player, links))


def leave(turn: Turn, game: ChainGame, player: str) -> None:
    game, events = chain.leave(game, player)
    turn.move(game)
    narrate(turn, events)
    _ask_again(turn)


def hand_over(turn: Turn, game: ChainGame, old: str, new: str) -> None:
    turn.move(chain.rename(game, old, new))
    if new == ALEXA:
        _ask_again(turn)


def set_links(turn: Turn, game: ChainGame, links: int | None) -> bool:
    is_too_late = game.longest > 0  # a link has been lost
    line = "rule.links.next game" if is_too_late else "rule.links"
    is_set = house_rules.set_links(turn, links, len(game.players), line)
    if is_set and turn.rules.links == links and not is_too_late:
        turn.move(chain.share_out(game, _opening_links(turn, game.players)))
    return is_set


def give_extra_links(turn: Turn, game: ChainGame, act: ExtraLinks) -> None:
    more = house_rules.give_extra_links(turn, act, game.links_by_seat)
    if more and not game.contenders:
        links = {name: has + more.get(name, 0) for name, has in game.links.items()}
        turn.move(chain.share_out(game, links))


def _opening_links(turn: Turn, players: tuple[str, ...]) -> dict[str, int]:
    return chain.opening_links(players, turn.rules.links, turn.rules.extra_links)


def _ask_again(turn: Turn) -> None:
    if turn.question is not Question.RESUME or not turn.live_game:
        turns.settle(turn)
