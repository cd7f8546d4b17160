"""Moving a match along: dealing its chains, scoring guesses, and Alexa's turns."""

from chain_game.games import board as boards
from chain_game.games import events as happened
from chain_game.games import match as matches
from chain_game.games import rival
from chain_game.games.board import Board, Gap
from chain_game.games.events import Events
from chain_game.games.frozen import replace
from chain_game.games.match import FinalGuess, Match, Stage
from chain_game.games.seats import ALEXA, people, rng
from chain_game.host.chain_words import attempts, awards
from chain_game.host.chain_words.guesses import Guessing
from chain_game.host.chain_words.narration import narrate_board
from chain_game.host.chain_words.view import reveal_of
from chain_game.host.records import endings
from chain_game.host.state import Question
from chain_game.host.turn import Turn
from chain_game.language.en.heard import Heard
from chain_game.language.speech import Speech
from chain_game.words.familiar import EASY_GRADE
from chain_game.words.guess import Guess

_STREAKS_WORTH_SAYING = (3, 5, 10, 15)
_TELLING = (happened.Solved, happened.FilledIn, happened.FinalRevealed)


class MatchGuessing(Guessing):
    @property
    def match(self) -> Match:
        return self.turn.playing(Match)

    @property
    def board(self) -> Board:
        assert self.match.board is not None
        return self.match.board

    def set_board(self, board: Board) -> None:
        self.turn.amend(matches.with_board(self.match, board))

    def score(self, word: str, is_right: bool) -> None:
        match = self.match
        self.play(matches.guess_right(match) if is_right else matches.guess_wrong(match, word))

    def pay_for_clue(self) -> None:
        self.turn.amend(matches.pay_for_clue(self.match))

    @property
    def has_a_board(self) -> bool:
        return self.match.board is not None and not self.match.is_over

    @property
    def has_hints(self) -> bool:
        return self.match.stage is Stage.MAIN

    def judge(self, heard: Heard, guess: Guess, gap: Gap, is_right: bool) -> None:
        """W3: in a bonus chain the second try can only mend the first."""
        first = self.board.attempt.first
        if self.match.stage is Stage.BONUS and first and not attempts.mends(first, guess):
            self.turn.say("wrong.one guess")
            self.score(first, False)
            self.go_on()
        else:
            super().judge(heard, guess, gap, is_right)

    def question(self, gaps: Speech) -> Speech:
        return self.turn.line("ask.guess", self.match.turn, gaps=gaps)

    def play(self, outcome: matches.Outcome) -> None:
        self.turn.move(outcome[0])
        _narrate(self.turn, outcome[1])

    def go_on(self) -> None:
        _play_up_to_a_person(self.turn)
        if self.match.is_over:
            end(self.turn, self.match)
        elif self.match.stage is Stage.WAGERS:
            self.turn.ask(Question.WAGER)
        else:
            self.ask()


def end(turn: Turn, match: Match) -> None:
    records = endings.records_before(turn)
    best = max(people(match.players), key=lambda name: match.totals[name])
    score = match.totals[best]
    if score > records.top_score:
        turn.say("top score.record" if records.top_score else "top score.first", score=score)
        records = replace(records, top_score=score, top_scorers=turn.members(best))
    elif records.top_score:
        turn.say("top score", names=turn.names(records.top_scorers), score=records.top_score)
    endings.give_awards(turn, awards.of_match(turn, match))
    endings.end_game(turn, match.winners, records)


def _narrate(turn: Turn, events: Events) -> None:
    for event in events:
        if isinstance(event, _TELLING):
            turn.tell_secret()
        match event:
            case happened.Solved(player, pair, points, streak):
                turn.say("solved", player, pair=pair, points=points)
                if streak == 2:
                    turn.teach("tip.streak", points=matches.POINTS_A_STREAK)
                elif streak in _STREAKS_WORTH_SAYING and player != ALEXA:
                    turn.say("streak", streak=streak)
            case happened.LeadTaken(player, score):
                turn.say("lead taken", player, score=score)
            case happened.FinalRevealed(words):
                _say_reveal(turn, words)
            case happened.GameWon(winners):
                endings.say_winners(turn, winners)
            case _:
                narrate_board(turn, event)


def _say_reveal(turn: Turn, words: tuple[str, ...]) -> None:
    match = turn.playing(Match)
    for it in reveal_of(match):
        line = "reveal" if it.guess else "reveal.no guess"
        turn.say(line, it.player, wager=it.wager, guess=it.guess)
    turn.say("reveal.answer", words=", ".join(words), scores=turn.tally(match.totals))


def _play_up_to_a_person(turn: Turn) -> None:
    while not (match := turn.playing(Match)).is_over:
        if match.board is None:
            _deal(turn, match)
            continue
        if match.stage is Stage.FINAL and not match.guesses:
            first, _, last = match.board.puzzle.words
            turn.say("final.chain", first=first, last=last)
            turn.tell_secret()
        if match.turn != ALEXA:
            return
        match, events = _alexas_move(turn, match)
        turn.amend(match)
        _narrate(turn, events)


def _deal(turn: Turn, match: Match) -> None:
    box, easy = turn.setting.box, turn.rules.easy
    if match.stage is Stage.MAIN:
        pile = box.main_chains(EASY_GRADE if easy else match.round)
    else:
        pile = box.one_link_chains(easy)
    if not pile[1]:  # the family's file has changed since the match began
        match, events = matches.go_without(match)
        turn.amend(match)
        _narrate(turn, events)
        return
    dealt = matches.deal(match, turn.draw_puzzle(*pile))
    turn.amend(dealt)
    if match.stage is Stage.BONUS:
        turn.say("bonus", match.turn)
    elif match.stage is Stage.WAGERS:
        turn.say("final", scores=turn.tally(match.totals), clue=dealt.clue)
        turn.tell_secret()
        if dealt.stage is Stage.WAGERS:
            turn.teach("tip.wagers")
            if len(people(match.players)) > 1:
                turn.teach("tip.secrets")
    elif match.round > 1:
        points = matches.POINTS_A_ROUND * match.round
        turn.say("round", round=match.round, points=points, scores=turn.tally(match.totals))
    else:
        turn.teach("teach.chain_words")


def _alexas_move(turn: Turn, match: Match) -> matches.Outcome:
    board, level = match.board, turn.rules.level
    assert board is not None
    draws = rng(match.seed, board.puzzle.id, board.tried, board.missing)
    if match.stage is Stage.WAGERS:
        best_rival = max(match.scores[name] for name in people(match.players))
        return matches.wager(match, rival.wager(match.scores[ALEXA], best_rival, level, draws))

    ability = rival.ABILITIES[level]
    side, word = rival.guess(board.gaps, board.shown, ability, turn.setting.region, draws)
    board = boards.pick(board, side)
    match = matches.with_board(match, board)
    if match.stage is Stage.FINAL:
        return matches.guess_final(match, FinalGuess(word or "", word == board.answer))
    if word == board.answer:
        return matches.guess_right(match)
    # Her guess at one link may happen to be another, which she must not give away.
    if word is None or word in board.puzzle.words:
        turn.say("alexa.passes")
    else:
        turn.say("alexa.wrong", pair=board.gap(side).pairs(word)[0])
    return matches.guess_wrong(match, word or "")
