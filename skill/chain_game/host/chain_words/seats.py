"""A match's two or three seats, each for a player or a team."""

from chain_game.games import match as matches
from chain_game.games.match import Match
from chain_game.games.seats import ALEXA, people
from chain_game.host.chain_words.rounds import MatchGuessing
from chain_game.host.players import teams
from chain_game.host.state import Question
from chain_game.host.turn import Turn


def new_match(turn: Turn, seats: tuple[str, ...], short: bool) -> Match:
    box = turn.setting.box
    return matches.new_match(
        seats,
        turn.next_seed(),
        main_chains=len(box.main_chains(1)[1]),
        one_link_chains=len(box.one_link_chains(turn.rules.easy)[1]),
        short=short,
    )


def announce(turn: Turn, match: Match) -> None:
    if turn.teams:
        teams.read_out(turn)
    turn.say("start.match.short" if match.short else "start.match", names=turn.names(match.players))


def join(turn: Turn, match: Match, player: str) -> None:
    """With the seats taken, or held by teams, a newcomer helps whoever is fewest and behind."""
    has_room = len(match.players) < matches.MOST_SEATS
    if match.is_in_final:
        turn.say("join.too late")
    elif has_room and (player == ALEXA or player in match.away or not turn.teams):
        turn.say("join.match", player)
        turn.move(matches.join(match, player))
    elif player == ALEXA:
        turn.say("join.full")
    else:
        seat = min(people(match.players), key=lambda it: (len(turn.members(it)), match.scores[it]))
        turn.say("join.team", player, team=turn.name_of(seat))
        teams.set_members(turn, seat, (*turn.members(seat), player))


def leave(turn: Turn, match: Match, seat: str) -> None:
    MatchGuessing(turn).play(matches.leave(match, seat))
    _ask_again(turn)


def hand_over(turn: Turn, match: Match, old: str, new: str) -> None:
    turn.move(matches.hand_over(match, old, new))
    _ask_again(turn)


def _ask_again(turn: Turn) -> None:
    if turn.question not in (Question.RESUME, Question.LINEUP) or not turn.live_game:
        MatchGuessing(turn).go_on()
