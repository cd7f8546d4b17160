"""M7: putting a misheard wager or guess right, after the reveal."""

from chain_game.games import match as matches
from chain_game.games.match import FinalGuess, Match
from chain_game.games.seats import people
from chain_game.host.chain_words import rounds
from chain_game.host.host import Host
from chain_game.host.question import Outcome, Question
from chain_game.host.records.endings import say_winners
from chain_game.language.acts import Act, Who, commands
from chain_game.language.en.names import find_name
from chain_game.language.interpreting import Expectation, Expected
from chain_game.words.family_filter import is_offensive
from chain_game.words.guess import Kind, hear_guess

# Fifteen and fifty, and their like, are what a whisper loses.
_CONFUSED = {frozenset({10 + digit, 10 * digit}) for digit in range(3, 10)}


class WhoSaidThat(Question):
    kind = Expected.NAMES
    is_aside = True

    def expects(self, host: Host) -> Expectation:
        return Expectation(self.kind, commands("this_is"))

    def answer(self, host: Host, act: Act) -> Outcome:
        said, match = host.session.asking.act, host.playing(Match)
        if act.command not in commands("players this_is i_am"):
            return Outcome.PASSED_ON
        if said and (player := _seat_of(host, match, Who(act.lineup.players or act.who.names))):
            _put_right(host, match, player, said)
        else:
            host.say("no such player")
        return Outcome.DONE


WHO_SAID = WhoSaidThat("who_said")


def correct(host: Host, match: Match, said: Act) -> Outcome:
    """Hears "I said fifteen" or "Ben said butter"."""
    speakers = people(match.players)
    really = _really_said(match, speakers[0], said)
    if really is None:
        return Outcome.IGNORED
    if seat := _seat_of(host, match, said.who):
        speakers = (seat,)
    elif not said.who.is_speaker:
        return Outcome.IGNORED
    elif isinstance(really, int):
        confused = (it for it in speakers if {really, match.wagers.get(it)} in _CONFUSED)
        speakers = tuple(confused) or speakers
    if len(speakers) == 1:
        _put_right(host, match, speakers[0], said)
    else:
        WHO_SAID.ask(host, act=said)
    return Outcome.DONE


def _seat_of(host: Host, match: Match, who: Who) -> str | None:
    """A team is meant by its own name, or by any member's."""
    seats = people(match.players)
    names = {
        host.roster.name_of(it): seat for seat in seats for it in (seat, *host.roster.members(seat))
    }
    return names.get(find_name(who.names[0], list(names)) or "") if who.names else None


def _really_said(match: Match, player: str, said: Act) -> int | FinalGuess | None:
    """None for a remark: "Ben guessed right", "Ben said he would win"."""
    assert match.board is not None
    guess = hear_guess(said.words, neighbours=match.board.gaps[0].neighbours)
    if guess.matches(match.board.answer):
        return FinalGuess(match.board.answer, True)
    if said.wager:
        return said.wager.out_of(match.scores[player])
    is_a_guess = guess.beside or (" " not in said.words and guess.kind is Kind.WORD)
    return (
        FinalGuess(guess.word, False)
        if is_a_guess and not is_offensive(said.words, may_be_name=False)
        else None
    )


def _put_right(host: Host, match: Match, player: str, said: Act) -> None:
    really = _really_said(match, player, said)
    assert really is not None
    if isinstance(really, int) and really > match.scores[player]:
        host.say("wager.too much")
        host.session.aside = None
        return
    match = matches.put_right(match, player, really)
    host.move(match, host.line("undo.correction", player))
    words = really if isinstance(really, int) else really.word
    host.say("put right", player, said=words, scores=host.roster.tally(match.totals))
    say_winners(host, match.winners)
    rounds.end(host, match)
