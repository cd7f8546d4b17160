"""Moving a match along: dealing its chains, telling what happens, and Alexa's turns."""

from chain_game.content.box import BONUS_GRADE, FINAL_GRADE
from chain_game.games import events as happened
from chain_game.games import match as matches
from chain_game.games.events import Events
from chain_game.games.frozen import replace
from chain_game.games.match import Match, Stage
from chain_game.games.seats import ALEXA, people
from chain_game.host.chain_words import alexa
from chain_game.host.chain_words.alexa import Run
from chain_game.host.chain_words.awards import awards_of
from chain_game.host.chain_words.narration import narrate_board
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
            case happened.Solved(_, pair, points, streak):
                host.say("solved", pair=pair, points=points)
                if streak == 2:
                    host.teach("tip.streak", points=matches.POINTS_A_STREAK)
                elif streak in _STREAKS_WORTH_SAYING:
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
    """However far Alexa gets, she tells it in three sentences: the last deal, and either side."""
    start = host.playing(Match)
    before, since, dealt = Run(), Run(), None
    while not (match := host.playing(Match)).is_over:
        if match.board is None:
            is_her_bonus = match.stage is Stage.BONUS and match.turn == ALEXA
            if _deal(host, match) and not is_her_bonus:
                before, since, dealt = before.then(since), Run(), match
        elif match.turn == ALEXA and not match.is_in_final:
            since = since.then(alexa.guess(host, match))
        else:
            break
    before.tell(host)
    if dealt:
        _announce(host, dealt)
    since.tell(host)
    if match.is_over and not start.is_over:
        endings.say_winners(host, match.winners)
    _play_the_final(host)


def _play_the_final(host: Host) -> None:
    while (match := host.playing(Match)).is_in_final and match.board:
        if match.stage is Stage.FINAL and not match.guesses:
            first, _, last = match.board.puzzle.words
            host.say(f"final.chain{'.phones' * all_have_phones(host)}", first=first, last=last)
            host.tell_secret()
        if match.turn != ALEXA:
            return
        match, events = alexa.secret_move(host, match)
        host.amend(match)
        _narrate(host, events)


def _deal(host: Host, match: Match) -> bool:
    """False if there is no such chain, since the family's own have changed in mid-match."""
    box, easy = host.dealer.box, host.rules.easy
    if match.stage is Stage.MAIN:
        pile = box.main_chains(match.round, easy)
    else:
        grade = BONUS_GRADE if match.stage is Stage.BONUS else FINAL_GRADE
        pile = box.one_link_chains(EASY_GRADE if easy else grade)
    if pile[1]:
        host.amend(matches.deal(match, host.dealer.draw_puzzle(*pile)))
    else:
        host.amend(matches.go_without(match)[0])
    return bool(pile[1])


def _announce(host: Host, match: Match) -> None:
    """`match` is as it stood before the deal."""
    scores, now = host.roster.tally(match.totals), host.playing(Match)
    if match.stage is Stage.BONUS:
        host.say("bonus")
    elif match.stage is Stage.WAGERS:
        host.say("final", scores=scores, clue=now.clue)
        host.tell_secret()
        if now.stage is Stage.WAGERS:
            host.teach("tip.wagers")
            if len(people(match.players)) > 1 and not all_have_phones(host):
                host.teach("tip.secrets")
    elif match.round > 1:
        points = matches.POINTS_A_ROUND * match.round
        host.say("round", round=match.round, points=points, scores=scores)
    else:
        host.teach("teach.chain_words")
