"""Questions that change nothing, where every game gives the same kind of answer."""

from chain_game.host.state import TIMED, Question
from chain_game.host.turn import Turn
from chain_game.language.acts import Meaning
from chain_game.language.en.replies import LINES, for_game
from chain_game.words.lexicon import is_combination


def give_help(turn: Turn) -> None:
    turn.say(turn.own(f"help.{turn.asking}"))


def read_rules(turn: Turn, kind: str | None) -> None:
    turn.say(for_game("rules", kind) if kind else turn.own("rules"))


def repeat(turn: Turn) -> None:
    """The words without their sounds, since a second horn would be taken for a second break."""
    if turn.asking is not Question.COMBINATION and turn.said:
        turn.speech += (turn.said, " ")


def read_turn(turn: Turn) -> None:
    game = turn.live_game
    if game is None:
        turn.say("turn.no game")
    elif turn.asking not in TIMED or game.is_for_one:  # a timed prompt names the player
        turn.say("turn", turn.called)


def explain(turn: Turn, act: Meaning, in_play: str = "") -> bool:
    """H5. "What's that noise" is no question about a pair."""
    from chain_game.content.meanings import meaning_of  # seldom needed

    combination = act.combination or in_play
    if (term := f"term.{combination.removesuffix('s')}") in LINES:
        turn.say(term)
    elif meaning := meaning_of(combination):
        turn.learn("tip.meanings")
        turn.speech += (meaning, " ")
    elif act.is_plain or is_combination(combination) or (in_play and not act.combination):
        turn.say("meaning.unknown" if combination else "meaning.which")
    else:
        return False
    return True


def say_how_long(turn: Turn) -> None:
    turn.say(turn.own("length") if turn.live_game else "length")


def stop_the_clock(turn: Turn) -> None:
    if turn.question in TIMED:
        turn.say("clock stopped.waiting")
        turn.ask(Question.READY)
    else:
        turn.say("waiting")
