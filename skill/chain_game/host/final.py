"""The final chain's wagers, and putting a misheard secret right after the reveal (M5, M7)."""

from chain_game.games import match as matches
from chain_game.games.match import FinalGuess, Match
from chain_game.games.seats import people
from chain_game.host import rounds
from chain_game.host.amounts import wager_in
from chain_game.host.endings import end_game
from chain_game.host.names import find_name
from chain_game.host.narration import say_winners, tally
from chain_game.host.session import Question
from chain_game.host.talk import Talk
from chain_game.host.understanding import Heard
from chain_game.words.family_filter import is_offensive
from chain_game.words.forms import words_of
from chain_game.words.guess import Kind, hear_guess
from chain_game.words.tries import is_sentence

# Fifteen and fifty, and their like, are what a whisper loses.
_CONFUSED = {frozenset({10 + digit, 10 * digit}) for digit in range(3, 10)}
_VERDICTS = ("right", "wrong", "correctly", "well", "badly", "so")


def hear_wager(talk: Talk, heard: Heard) -> None:
    match = talk.playing(Match)
    points = wager_in(heard.words, match.scores[match.turn])
    if points is None and is_sentence(words_of(heard.words)):
        talk.let_pass("wager.unclear")
    elif points is None:
        talk.say("wager.unclear")
    elif points > match.scores[match.turn]:
        talk.say("wager.too much")
    else:
        talk.say("secret kept")
        rounds.play(talk, matches.wager(match, points))
        rounds.go_on(talk)


def correct(talk: Talk, heard: Heard) -> bool:
    """Hears "I said fifteen" or "Ben said butter"."""
    match = talk.game
    if not (isinstance(match, Match) and match.is_over and match.guesses):
        return False
    speakers = people(match.players)
    really = _really_said(match, speakers[0], heard.details)
    if really is None:
        return False
    if player := find_name(heard.name, speakers):
        speakers = (player,)
    elif heard.name.casefold() not in ("i", "we"):
        return False
    elif isinstance(really, int):
        confused = (it for it in speakers if {really, match.wagers.get(it)} in _CONFUSED)
        speakers = tuple(confused) or speakers
    if len(speakers) == 1:
        _put_right(talk, match, speakers[0], heard.details)
    else:
        talk.ask_aside(Question.WHO_SAID, heard.details)
    return True


def hear_who_said(talk: Talk, heard: Heard) -> None:
    match = talk.playing(Match)
    mentions = (find_name(it, people(match.players)) for it in (heard.words, *heard.words.split()))
    if player := next(filter(None, mentions), None):
        _put_right(talk, match, player, talk.aside_about)
    else:
        talk.say("no such player")


def _really_said(match: Match, player: str, said: str) -> int | FinalGuess | None:
    """None for a remark: "Ben guessed right", "Ben said he would win"."""
    assert match.board is not None
    guess = hear_guess(said, neighbours=match.board.gaps[0].neighbours)
    if guess.matches(match.board.answer):
        return FinalGuess(match.board.answer, True)
    if (points := wager_in(said, match.scores[player])) is not None:
        return points
    is_one_word = len(said.split()) == 1 and guess.kind is Kind.WORD
    if (is_one_word or guess.beside) and guess.word not in _VERDICTS and not is_offensive(said):
        return FinalGuess(guess.word, False)
    return None


def _put_right(talk: Talk, match: Match, player: str, said: str) -> None:
    really = _really_said(match, player, said)
    assert really is not None
    if isinstance(really, int) and really > match.scores[player]:
        talk.say("wager.too much")
        talk.ask(Question.PLAY_AGAIN)
        return
    match = matches.put_right(match, player, really)
    talk.move(match)
    said = str(really) if isinstance(really, int) else really.word
    talk.say("put right", name=player, said=said, scores=tally(match.totals))
    say_winners(talk, match.winners, "won")
    end_game(talk, match)
