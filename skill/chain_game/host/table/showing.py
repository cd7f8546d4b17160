"""Making the public view: the game's own part, with names in place of ids."""

from chain_game.games.frozen import replace
from chain_game.games.game import Game
from chain_game.host.memory import EVERYONE
from chain_game.host.players import whom
from chain_game.host.state import TIMED, Question
from chain_game.host.table import house_rules
from chain_game.host.turn import Turn
from chain_game.host.view import Lobby, Table
from chain_game.language.en.names import told_apart
from chain_game.language.en.replies.guidance import SUGGESTIONS
from chain_game.language.speech import plain

PATIENCE_SECONDS = 15  # H1


def view_of(turn: Turn) -> Table:
    asking, game = turn.asking if turn.listening else None, turn.game
    table = Table(
        asking,
        suggestions=_suggestions(turn, asking) if asking else (),
        dashboard=turn.dashboard,
        forgotten=turn.forgotten,
    )
    if asking and (turn.live_game is None or asking in (Question.RESUME, Question.LINEUP)):
        table = replace(table, lobby=_lobby(turn))
    return _with_game(turn, game, table) if game else table


def _suggestions(turn: Turn, asking: Question) -> tuple[str, ...]:
    at_hand = turn.plan or turn.game
    return SUGGESTIONS.get(f"{asking}.{at_hand and at_hand.kind}", SUGGESTIONS[asking])


def _with_game(turn: Turn, game: Game, table: Table) -> Table:
    is_timed = table.asking in TIMED
    table = replace(
        table,
        turn=turn.called if is_timed else None,
        winners=game.winners,
        game=game.kind,
        sitting=game.seed,
    )
    table = turn.host.view(turn, game, table)
    if not is_timed or turn.is_unhurried:
        patience = PATIENCE_SECONDS if is_timed and turn.is_helped else None
        table = replace(table, seconds=None, patience=patience)
    if turn.rules.helped:
        helped = filter(turn.memory.is_helped, whom.at_the_table(turn))
        table = replace(table, helped=tuple(turn.memory.person(it).name for it in helped))
    is_plain = not turn.teams and not any(it.renamed for it in turn.memory.people)
    return table if is_plain else _with_names(turn, game, table)


def _with_names(turn: Turn, game: Game, table: Table) -> Table:
    # Two seats of a game that was put aside may since have turned out to be one person.
    names = dict(zip(game.players, told_apart(map(turn.name_of, game.players)), strict=False))

    def name(seat: str) -> str:
        return names.get(seat) or turn.name_of(seat)

    def person(player: str) -> str:
        return turn.memory.person(player).name

    return replace(
        table,
        turn=table.turn and (name if table.turn == game.turn else person)(table.turn),
        winners=tuple(map(name, table.winners)),
        teams={name(team.seat): tuple(map(person, team.members)) for team in turn.teams},
        links=table.links and {name(seat): it for seat, it in table.links.items()},
        broken_by=table.broken_by and name(table.broken_by),
        contenders=tuple(map(name, table.contenders)),
        scores=table.scores and {name(seat): it for seat, it in table.scores.items()},
        streaker=table.streaker and name(table.streaker),
        reveal=tuple(replace(it, player=name(it.player)) for it in table.reveal),
        awards={name(seat): award for seat, award in table.awards.items()},
    )


def _lobby(turn: Turn) -> Lobby:
    memory = turn.memory

    def names(players: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(memory.person(it).name for it in players)

    return Lobby(
        players=told_apart(turn.named) or names(memory.players),
        sides=() if turn.named else tuple(map(names, memory.sides)),
        people=tuple(it.name for it in reversed(memory.people)),
        solo_player=memory.solo_player and memory.person(memory.solo_player).name,
        house_rules=tuple(map(plain, house_rules.in_force(turn))),
        game=turn.plan.kind if turn.plan else None,
        short=bool(turn.plan and turn.plan.short),
        together=bool(turn.plan and turn.plan.together),
        helped=tuple(it.name for it in memory.people if memory.is_helped(it.id)),
        easy=turn.rules.easy,
        relaxed=memory.is_relaxed(EVERYONE),
    )
