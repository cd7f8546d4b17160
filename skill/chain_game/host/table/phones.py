"""P4: what a player may do from their own phone, and the slate that it shows them."""

from chain_game.games.frozen import replace
from chain_game.host.game import host_of, question_of
from chain_game.host.host import Host
from chain_game.host.question import Question
from chain_game.host.view import Slate, Table
from chain_game.language.acts import TURN_TAKING, Act, Command, Who, commands
from chain_game.language.en.replies.guidance import BUTTONS
from chain_game.language.interpreting import Candidate, Expected
from chain_game.language.speech import plain

_ON_A_TURN = (TURN_TAKING - commands("said meant")) | commands("answer think")
_ALONE = _ON_A_TURN | commands(
    "yes no ready never_mind play_again end_chain results score read_chain help rules repeat "
    "harder easier_one streak"
)
_OWN_RESULTS = commands("results streak")
_LIKELY = 0.6  # nobody types to the rest of the room, so what is no likely request is an answer


def question_for(host: Host, player: str) -> Question | None:
    """The one that this player may answer now, which need not be the table's."""
    question, game = question_of(host), host.live_game
    if host.setting.phones.is_alone:
        return question
    if game is None or player not in host.roster.present:
        return None
    return host_of(game.kind).phones.question_for(host, game, player) or (
        question if question.is_for_phones or _is_asked(host, question, player) else None
    )


def _is_asked(host: Host, question: Question, player: str) -> bool:
    return not question.is_secret and player in question.answerers(host)


def permitted(host: Host, player: str) -> frozenset[Command]:
    if host.setting.phones.is_alone:  # with no chain left, she would offer the table's games
        return frozenset() if question_of(host).kind is Expected.GAME else _ALONE
    question, game = question_for(host, player), host.game
    own = _ON_A_TURN if question and question.is_timed else commands("yes no ready")
    is_seated = game is not None and player in host.roster.members(*game.players)
    more = host_of(game.kind).phones.commands(host, game, player) if game and is_seated else ()
    return frozenset((*(own if question else ()), *more))


def act_meant(host: Host, player: str, candidates: list[Candidate]) -> Act | None:
    """None if it is nothing that they may do. Whatever they do is in their own name."""
    allowed, words = permitted(host, player), candidates[-1].act.words
    likely = [it.act for it in candidates if it.score >= _LIKELY]
    act = next((it for it in likely if it.command is not Command.TALK), None)
    if act is None and words:
        act = Act(Command.ANSWER, words=words)
    if act is None or act.command not in allowed:
        return None
    return replace(act, who=Who(ids=(player,)) if act.command in _OWN_RESULTS else Who())


def slates_of(host: Host, table: Table) -> dict[str, Table]:
    """The table as each player may see it."""
    return {it: _slate(host, table, it) for it in host.setting.phones.seated}


def _slate(host: Host, table: Table, player: str) -> Table:
    game, phones, name = host.game, host.setting.phones, host.roster.name_of(player)
    question = question_for(host, player) if table.asking else None
    allowed = permitted(host, player) if table.asking else frozenset()
    if game and game.is_for_one and not phones.is_alone and question is None:
        table = Table(table.asking, game=table.game)  # they may play that chain later
    suggestions = (*(question.suggestions(host) if question else ()), *table.suggestions)
    suggestions = ("the horn", "that counts", *suggestions)
    buttons = {it: BUTTONS[it] for it in suggestions if it in BUTTONS}
    buttons = {it: act for it, act in buttons.items() if act.command in allowed}
    is_typed = question and question.kind in (Expected.COMBINATION, Expected.GUESS, Expected.WAGER)
    notice = plain(host.script.private) if player == phones.sender else ""
    table = replace(
        table,
        asking=question.shown_as(host) if question else table.asking,
        turn=name if is_typed else table.turn,
        expects=question.kind if question else None,
        suggestions=tuple(buttons),
        buttons=buttons,
        lobby=None,
        seats={},
        dashboard=table.dashboard if phones.is_alone else None,
        stuck=None,
        slate=Slate(name, notice),
    )
    return host_of(game.kind).phones.own_view(host, game, table, player) if game else table
