"""A game that the source knows nothing of plays through the real host."""

import pytest
from msgspec import Struct
from msgspec.structs import replace

from chain_game.alexa.skill import Skill
from chain_game.devices.echo import Device, Echo
from chain_game.games.game import Game
from chain_game.host.game import Answer, Cue, GameHost, Prompt, TimeUp, UnknownGame
from chain_game.host.records.endings import end_game, say_winners
from chain_game.host.saving.format_2 import StoredGame
from chain_game.host.shipped import SHIPPED
from chain_game.host.state.session import Question
from chain_game.language.speech import Sound


class Countdown(Struct, Game, frozen=True):
    """Take one or two sticks. Whoever takes the last one wins."""

    kind = "countdown"

    seed: int
    players: tuple[str, ...]
    turn: str
    sticks: int

    has_begun = property(lambda self: self.sticks < 5)
    is_over = property(lambda self: self.sticks <= 0)
    winners = property(lambda self: (self.turn,) * self.is_over)

    def take(self, sticks):
        left = self.sticks - sticks
        other = next(it for it in self.players if it != self.turn)
        return replace(self, sticks=left, turn=other if left > 0 else self.turn)


class StoredCountdown(StoredGame, frozen=True, tag="countdown"):
    seed: int
    players: tuple[str, ...]
    turn: str
    sticks: int


class CountdownHost(GameHost):
    state, stored, title = Countdown, StoredCountdown, "countdown"

    def start(self, turn, plan, members):
        return Countdown(turn.next_seed(), tuple(members), next(iter(members)), 5)

    def claims(self, turn, game, heard, *, loosely):
        return heard.words in ("one", "two")

    def handle(self, turn, game, event):
        match event:
            case Answer(heard) if heard.words in ("one", "two"):
                turn.move(game.take(1 if heard.words == "one" else 2))
            case TimeUp():
                turn.move(game.take(0))
            case Cue():
                pass
            case _:
                return None
        if turn.game.is_over:
            say_winners(turn, turn.game.winners)
            end_game(turn, turn.game.winners)
        else:
            turn.ask(Question.GUESS)
        return True

    def prompt(self, turn, game):
        return Prompt((f"{game.sticks} sticks?",), (Sound.BUZZ, "Next player. "), ("One or two?",))

    def view(self, turn, game, table):
        return replace(table, length=game.sticks)


@pytest.fixture
def home(family):
    home = family()
    home.skill = Skill(home.settings, games=SHIPPED.adding(CountdownHost()))
    home.echo = Echo(home.skill.invoke, Device(), home.echo.now)
    return home.start("play countdown with Ann and Ben")


def test_it_is_played_to_the_end_and_its_win_is_recorded(home):
    assert (home.table["game"], home.table["turn"]) == ("countdown", "Ann")
    assert home.say("two", "one", "two").table["winners"] == ["Ann"]
    assert "Ann 1" in home.say("our records").text
    assert home.say("play again").table["length"] == 5


def test_it_is_undone_saved_and_resumed_like_any_other(home):
    home.say("two", "one", "undo", "pause")
    assert "isn't finished" in home.launch(minutes_later=60).text
    table = home.say("resume").table
    assert (table["length"], table["turn"]) == (3, "Ben")


def test_it_is_told_when_time_is_up(home):
    assert home.stay_silent().text == "Next player. One or two?"
    assert home.say("ready", after=7).table["turn"] == "Ben"


def test_the_table_still_deals_with_its_own_requests(home):
    assert home.say("be brief").table["length"] == 5
    assert home.say("play chain words", "yes", "yes").table["game"] == "chain_words"


def test_a_skill_without_it_takes_it_for_no_other_game(home, family):
    with pytest.raises(UnknownGame):
        SHIPPED["countdown"]
    assert family().launch().table["game"] is None
    assert home.launch().table["game"] == "countdown"
