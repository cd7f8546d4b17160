"""Moving a match along: dealing its chains, telling what happens, and Alexa's turns."""

from chain_game.games import board as boards
from chain_game.games import events as happened
from chain_game.games import match as matches
from chain_game.games import rival
from chain_game.games.events import Events
from chain_game.games.frozen import replace
from chain_game.games.match import FinalGuess, Match, Stage
from chain_game.games.seats import ALEXA, people, rng
from chain_game.host.chain_words.awards import awards_of
from chain_game.host.chain_words.narration import narrate_board, without_hidden_words
from chain_game.host.chain_words.view import all_have_phones, reveal_of
from chain_game.host.host import Host
from chain_game.host.lobby.choosing import PLAY_AGAIN
from chain_game.host.records import awards, endings
from chain_game.language.speech import Speech
from chain_game.words.familiar import EASY_GRADE

_STREAKS_WORTH_SAYING = (3, 5, 10, 15)
_TELLING = (happened.Solved, happened.FilledIn, happened.FinalRevealed)


def play(host: Host, moved: matches.Moved, what: Speech = ()) -> None:
    host.move(moved[0], what)
    _narrate(host, moved[1])


def end(host: Host, match: Match) -> None:
    records = endings.records_before(host)
    best = max(people(match.players), key=lambda name: match.totals[name])
    score = match.totals[best]
    if score > records.top_score:
        host.say("top score.record" if records.top_score else "top score.first", score=score)
        records = replace(records, top_score=score, top_scorers=host.roster.members(best))
    elif records.top_score:
        host.say("top score", names=host.roster.names(records.top_scorers), score=records.top_score)
    awards.give(host, *awards_of(match))
    endings.end_game(host, match.winners, records)
    PLAY_AGAIN.ask(host)


def _narrate(host: Host, events: Events) -> None:
    for event in events:
        if isinstance(event, _TELLING):
            host.tell_secret()
        match event:
            case happened.Solved(player, pair, points, streak):
                host.say("solved", player, pair=pair, points=points)
                if streak == 2:
                    host.teach("tip.streak", points=matches.POINTS_A_STREAK)
                elif streak in _STREAKS_WORTH_SAYING and player != ALEXA:
                    host.say("streak", streak=streak)
            case happened.LeadTaken(player, score):
                host.say("lead taken", player, score=score)
            case happened.FinalRevealed(words):
                _say_reveal(host, words)
            case happened.GameWon(winners):
                endings.say_winners(host, winners)
            case _:
                narrate_board(host, event)


def _say_reveal(host: Host, words: tuple[str, ...]) -> None:
    match = host.playing(Match)
    for it in reveal_of(match):
        line = "reveal" if it.guess else "reveal.no guess"
        host.say(line, it.player, wager=it.wager, guess=it.guess)
    host.say("reveal.answer", words=", ".join(words), scores=host.roster.tally(match.totals))


def play_up_to_a_person(host: Host) -> None:
    while not (match := host.playing(Match)).is_over:
        if match.board is None:
            _deal(host, match)
            continue
        if match.stage is Stage.FINAL and not match.guesses:
            first, _, last = match.board.puzzle.words
            host.say(f"final.chain{'.phones' * all_have_phones(host)}", first=first, last=last)
            host.tell_secret()
        if match.turn != ALEXA:
            return
        match, events = _alexas_move(host, match)
        host.amend(match)
        _narrate(host, events)


def _deal(host: Host, match: Match) -> None:
    box, easy = host.setting.box, host.rules.easy
    if match.stage is Stage.MAIN:
        pile = box.main_chains(EASY_GRADE if easy else match.round)
    else:
        pile = box.one_link_chains(easy)
    if not pile[1]:  # the family's file has changed since the match began
        match, events = matches.go_without(match)
        host.amend(match)
        _narrate(host, events)
        return
    dealt = matches.deal(match, host.dealer.draw_puzzle(*pile))
    host.amend(dealt)
    if match.stage is Stage.BONUS:
        host.say("bonus", match.turn)
    elif match.stage is Stage.WAGERS:
        host.say("final", scores=host.roster.tally(match.totals), clue=dealt.clue)
        host.tell_secret()
        if dealt.stage is Stage.WAGERS:
            host.teach("tip.wagers")
            if len(people(match.players)) > 1 and not all_have_phones(host):
                host.teach("tip.secrets")
    elif match.round > 1:
        points = matches.POINTS_A_ROUND * match.round
        host.say("round", round=match.round, points=points, scores=host.roster.tally(match.totals))
    else:
        host.teach("teach.chain_words")


def _alexas_move(host: Host, match: Match) -> matches.Moved:
    board, level = match.board, host.rules.level
    assert board is not None
    draws = rng(match.seed, board.puzzle.id, board.tried, board.missing)
    if match.stage is Stage.WAGERS:
        best_rival = max(match.scores[name] for name in people(match.players))
        points = rival.wager(match.scores[ALEXA], best_rival, level, draws)
        return matches.wager(match, ALEXA, points)

    ability = rival.ABILITIES[level]
    side, word = rival.guess(board.gaps, board.shown, ability, host.setting.region, draws)
    board = boards.pick(board, side)
    match = replace(match, board=board)
    if match.stage is Stage.FINAL:
        return matches.guess_final(match, ALEXA, FinalGuess(word or "", word == board.answer))
    if word == board.answer:
        return matches.guess_right(match)
    # Her guess at one link may happen to be another, which she must not give away.
    if word is None or word in board.puzzle.words or without_hidden_words(board, word) != word:
        host.say("alexa.passes")
    else:
        host.say("alexa.wrong", pair=board.gap(side).pairs(word)[0])
    return matches.guess_wrong(match, word or "")
