"""Questions that change nothing, where every game gives the same kind of answer."""

from collections.abc import Callable

from chain_game.host.game import question_of
from chain_game.host.host import Host
from chain_game.host.question import Outcome, without_a_clock
from chain_game.language.acts import Act, Command
from chain_game.language.en.replies import LINES, for_game
from chain_game.language.interpreting import Expected
from chain_game.words.lexicon import is_combination


def read_rules(host: Host, act: Act) -> Outcome:
    key = for_game("rules", act.game) if act.game else host.script.own("rules")
    host.say(without_a_clock(host, key))
    return Outcome.DONE


def repeat(host: Host) -> None:
    """The words without their sounds, since a second horn would be taken for a second break."""
    if question_of(host).kind is not Expected.COMBINATION and host.session.said:
        host.script.speech += (host.session.said, " ")


def read_turn(host: Host) -> None:
    game = host.live_game
    if game is None:
        host.say("turn.no game")
    elif not question_of(host).is_timed or game.is_for_one:  # a timed prompt names the player
        host.say("turn", host.roster.called)


def explain(host: Host, act: Act, in_play: str = "", veil: Callable[[str], str] = str) -> Outcome:
    """H5. "What's that noise" is no question about a pair."""
    from chain_game.content.meanings import meaning_of  # seldom needed

    combination = act.words or in_play
    if (term := f"term.{combination.removesuffix('s')}") in LINES:
        host.say(term)
    elif meaning := meaning_of(combination):
        host.script.learn("tip.meanings")
        host.script.speech += (veil(meaning), " ")
    elif act.command is Command.MEANING or is_combination(combination) or combination == in_play:
        host.say("meaning.unknown" if combination else "meaning.which")
    else:
        return Outcome.IGNORED
    return Outcome.DONE


def say_how_long(host: Host) -> None:
    host.say(host.script.own("length") if host.live_game else "length")
