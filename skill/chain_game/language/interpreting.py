"""What goes into the interpreter, what comes out, and the one policy that chooses from it."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from msgspec import Struct

from chain_game.language.acts import Act, Command, Risk

# The score at which she acts without asking. Only a pattern scores 1.
_SURE = {Risk.NOTHING: 0.38, Risk.TRY: 0.6, Risk.CHANGE: 0.9, Risk.LOSS: 0.965, Risk.DELETION: 1.0}
_WORTH_ASKING = _SURE[Risk.NOTHING]


class Expected(StrEnum):
    """The kind of answer that a question waits for."""

    COMBINATION = auto()
    GUESS = auto()
    WAGER = auto()
    NAMES = auto()
    GAME = auto()
    YES_OR_NO = auto()
    CONSENT = auto()  # a plain yes, before something is deleted
    GO_AHEAD = auto()  # a yes or a no that may be a long time coming, with talk meanwhile


class Fit(Enum):
    EXACT = auto()  # the words are a good answer as they stand, even if they are a request too
    GOOD = auto()  # they hold a good answer
    PLAUSIBLE = auto()  # they hold a try that goes with what is on the table
    STRAY = auto()  # they hold a try that goes with nothing


class Try(NamedTuple):
    """The part of an utterance that a game would judge."""

    words: str
    fit: Fit


class Expectation(Struct, frozen=True):
    kind: Expected
    commands: frozenset[Command]  # those that make sense here; the model suggests no others
    means: Mapping[Command, Command] = {}  # at a vote, "that counts" means yes
    risks: Mapping[Command, Risk] = {}  # where they differ from the usual ones
    seated: Sequence[str] = ()  # names
    known: Sequence[str] = ()  # the household's other names
    # It is told whether the words are a request as they stand, and so are no mishearing.
    find_try: Callable[[str, bool], Try | None] | None = None


class Candidate(NamedTuple):
    """One thing that an utterance may mean."""

    act: Act
    score: float  # from 0 to 1
    risk: Risk = Risk.NOTHING
    also: tuple[Act, ...] = ()  # house rules that came in the same breath, to be made first


class Decision(Enum):
    DO = auto()
    ASK_FIRST = auto()
    LET_PASS = auto()


def decide(candidate: Candidate) -> Decision:
    """She asks first when the score does not cover the risk."""
    if candidate.act.command is Command.TALK or candidate.score < _WORTH_ASKING:
        return Decision.LET_PASS
    return Decision.DO if candidate.score >= _SURE[candidate.risk] else Decision.ASK_FIRST
