"""M7: putting a misheard wager or guess right, after the reveal."""

from chain_game.games import match as matches
from chain_game.games.match import FinalGuess, Match
from chain_game.games.seats import people
from chain_game.host.chain_words import rounds
from chain_game.host.records.endings import say_winners
from chain_game.host.state import Aside, Question
from chain_game.host.turn import Turn
from chain_game.language.acts import Said, Who
from chain_game.language.en.heard import Heard
from chain_game.language.en.names import find_name
from chain_game.words.family_filter import is_offensive
from chain_game.words.guess import Kind, hear_guess

# Fifteen and fifty, and their like, are what a whisper loses.
_CONFUSED = {frozenset({10 + digit, 10 * digit}) for digit in range(3, 10)}


def correct(turn: Turn, match: Match, said: Said) -> bool:
    """Hears "I said fifteen" or "Ben said butter"."""
    speakers = people(match.players)
    really = _really_said(match, speakers[0], said)
    if really is None:
        return False
    if seat := _seat_of(turn, match, said.who):
        speakers = (seat,)
    elif not said.who.is_speaker:
        return False
    elif isinstance(really, int):
        confused = (it for it in speakers if {really, match.wagers.get(it)} in _CONFUSED)
        speakers = tuple(confused) or speakers
    if len(speakers) == 1:
        _put_right(turn, match, speakers[0], said)
    else:
        turn.aside = Aside(Question.WHO_SAID, act=said)
    return True


def hear_who_said(turn: Turn, match: Match, heard: Heard) -> None:
    said = turn.aside and turn.aside.act
    assert isinstance(said, Said)
    if player := _seat_of(turn, match, heard.who):
        _put_right(turn, match, player, said)
    else:
        turn.say("no such player")


def _seat_of(turn: Turn, match: Match, who: Who) -> str | None:
    """A team is meant by its own name, or by any member's."""
    seats = people(match.players)
    names = {turn.name_of(it): seat for seat in seats for it in (seat, *turn.members(seat))}
    return names.get(find_name(who.names[0], list(names)) or "") if who.names else None


def _really_said(match: Match, player: str, said: Said) -> int | FinalGuess | None:
    """None for a remark: "Ben guessed right", "Ben said he would win"."""
    assert match.board is not None
    guess = hear_guess(said.words, neighbours=match.board.gaps[0].neighbours)
    if guess.matches(match.board.answer):
        return FinalGuess(match.board.answer, True)
    if said.wager:
        return said.wager.out_of(match.scores[player])
    is_a_guess = guess.beside or (said.is_one_word and guess.kind is Kind.WORD)
    return FinalGuess(guess.word, False) if is_a_guess and not is_offensive(said.words) else None


def _put_right(turn: Turn, match: Match, player: str, said: Said) -> None:
    really = _really_said(match, player, said)
    assert really is not None
    if isinstance(really, int) and really > match.scores[player]:
        turn.say("wager.too much")
        turn.ask(Question.PLAY_AGAIN)
        return
    match = matches.put_right(match, player, really)
    turn.move(match)
    words = really if isinstance(really, int) else really.word
    turn.say("put right", player, said=words, scores=turn.tally(match.totals))
    say_winners(turn, match.winners)
    rounds.end(turn, match)
