"""A match's two or three seats, each for a player or a team."""

from chain_game.games import match as matches
from chain_game.games.match import Match
from chain_game.games.seats import ALEXA, people
from chain_game.host.chain_words.rounds import MatchGuessing
from chain_game.host.players.seating import add_to_usual
from chain_game.host.state import Question
from chain_game.host.turn import Turn
from chain_game.language.acts import Lineup
from chain_game.language.en.inflection import listed
from chain_game.language.en.names import team_name, told_apart


def new_match(turn: Turn, lineup: Lineup, short: bool) -> Match:
    seats = []
    for team in matches.form_teams(lineup.players, lineup.team_sizes):
        seats.append(team_name(team[0]) if len(team) > 1 else team[0])
        if len(team) > 1:
            turn.say("team", team=seats[-1], names=listed(team))
    box = turn.setting.box
    match = matches.new_match(
        told_apart(seats),
        turn.next_seed(),
        main_chains=len(box.main_chains(1)[1]),
        one_link_chains=len(box.one_link_chains(turn.rules.easy)[1]),
        short=short,
    )
    turn.say("start.match.short" if short else "start.match", names=turn.names(match.players))
    return match


def join(turn: Turn, match: Match, player: str) -> None:
    if match.is_in_final:
        turn.say("join.too late")
    elif len(match.players) < matches.MOST_SEATS:
        turn.say("join.match", player)
        add_to_usual(turn, player)
        turn.move(matches.join(match, player))
    elif player == ALEXA:
        turn.say("join.full")
    else:
        last = min(people(match.players), key=lambda it: match.scores[it])
        turn.say("join.team", player, team=last)


def leave(turn: Turn, match: Match, player: str) -> None:
    if player in match.players:  # else their team plays on
        MatchGuessing(turn).play(matches.leave(match, player))
    _ask_again(turn)


def hand_over(turn: Turn, match: Match, old: str, new: str) -> None:
    turn.move(matches.rename(match, old, new))
    if new == ALEXA:
        _ask_again(turn)


def _ask_again(turn: Turn) -> None:
    if turn.question is not Question.RESUME or not turn.live_game:
        MatchGuessing(turn).go_on()
