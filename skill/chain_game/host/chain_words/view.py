"""A board, and a match, on the public table."""

from chain_game.games.board import GUESS_SECONDS, Board
from chain_game.games.frozen import replace
from chain_game.games.match import FINAL_SECONDS, Match, Stage
from chain_game.games.seats import people
from chain_game.host.chain_words.awards import awards_of
from chain_game.host.chain_words.narration import meaning_at
from chain_game.host.host import Host
from chain_game.host.records import awards
from chain_game.host.view import Revealed, Table
from chain_game.language.en.replies.guidance import SUGGESTIONS
from chain_game.language.interpreting import Expected


def with_board(table: Table, board: Board | None) -> Table:
    if board is None:
        return table
    shown = board.shown
    hints = (None if word else board.hint(place) or None for place, word in enumerate(shown))
    playable = sorted(board.place(gap.side) for gap in board.gaps) if board.missing else ()
    meanings = (
        meaning_at(board, place) if place in board.clued and not word else None
        for place, word in enumerate(shown)
    )
    return replace(
        table,
        seconds=GUESS_SECONDS,
        chain=shown,
        hints=tuple(hints),
        meanings=tuple(meanings) if board.clued else None,
        playable=tuple(playable),
    )


def with_match(host: Host, match: Match, table: Table) -> Table:
    table = replace(
        with_board(table, match.board),
        scores=match.totals,
        stage=match.stage,
        round=match.round,
        streak=match.streak,
        streaker=match.streaker,
        # A wager is a secret whenever it comes: too late, after a pause, or under an aside.
        secret=match.is_in_final and table.asking is not None,
        awards=awards.shown(host, *awards_of(match)) if match.is_over else {},
    )
    if match.board is None:
        return table
    if match.is_in_final:
        table = replace(table, done=tuple(it for it in match.players if it not in match.awaited))
        if table.seconds and table.turn and has_phone(host, match.turn):
            seconds = FINAL_SECONDS if all_have_phones(host) else table.seconds
            seconds_left = None if match.stage is Stage.WAGERS else seconds
            table = replace(table, turn=None, seconds=seconds_left, suggestions=())
    if match.stage is Stage.WAGERS:
        hidden = (None,) * len(match.board.puzzle.words)
        return replace(table, chain=hidden, playable=(), clue=match.clue)
    if match.stage is not Stage.MAIN and table.expects is Expected.GUESS and table.turn:
        return replace(table, suggestions=SUGGESTIONS["guess.no hints"])
    if match.is_over:
        return replace(table, chain=match.board.puzzle.words, playable=(), reveal=reveal_of(match))
    return table


def with_own_secrets(host: Host, match: Match, table: Table, player: str) -> Table:
    seat = host.roster.seat_of(player)
    if not (table.slate and match.is_in_final and seat in match.players):
        return table
    guess = match.guesses.get(seat)
    wager, most = match.wagers.get(seat), match.scores[seat]
    slate = replace(table.slate, most=most, wager=wager, guess=guess.word if guess else None)
    wagers = {it: act for it, act in table.buttons.items() if act.wager}
    return replace(table, slate=slate, buttons=wagers, suggestions=tuple(wagers))


def has_phone(host: Host, seat: str) -> bool:
    """P2: a team shares one slate."""
    return any(it in host.setting.phones.seated for it in host.roster.members(seat))


def all_have_phones(host: Host) -> bool:
    return all(has_phone(host, it) for it in people(host.playing(Match).players))


def reveal_of(match: Match) -> tuple[Revealed, ...]:
    return tuple(
        Revealed(player, match.wagers.get(player, 0), guess.word, guess.right)
        for player in match.players
        if (guess := match.guesses.get(player))
    )
