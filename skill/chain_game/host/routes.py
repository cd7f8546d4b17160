"""Requests that are no answer to the question: which make sense now, and who carries each out."""

from collections.abc import Callable, Mapping

from chain_game.games.seats import ALEXA
from chain_game.host.confirming import CONFIRM
from chain_game.host.game import host_of, question_of
from chain_game.host.host import Host
from chain_game.host.lobby import choosing, lineup, naming, returning
from chain_game.host.players import pronouncing, seating, teams
from chain_game.host.question import Outcome
from chain_game.host.records import endings, habit, results, stuck
from chain_game.host.table import house_rules, information, leaving, rulings, themes, undo, waiting
from chain_game.language.acts import Act, Command, commands

_AT_AN_ASIDE = commands("help rules repeat score stop never_mind")
_AT_A_SECRET = _AT_AN_ASIDE | commands("wait undo finish whose_turn read_chain")
_ANYWHERE = _AT_AN_ASIDE | commands(
    "wait undo finish records last_game house_rules rulings forget_rulings forget_us join leave "
    "rename swap wrong_names links extra_links no_extra_links relaxed_clock usual_clock "
    "helping_hand no_helping_hand easy_deck usual_deck no_repeats allow_repeats fresh_link "
    "same_link brief chatty usual_hosting reset_rules how_long new_game play_chain_game "
    "play_chain_words play_solo play_alexa play_together play_quick usual_pace play_today harder "
    "easier_one streak compare whats_new theme no_theme themes own_words stuck_on"
)
_IN_A_GAME = commands("whose_turn read_chain meaning start_over draw last_round")
_BETWEEN_GAMES = commands("resume play_again this_is results level")
_ALIKE = {
    Command.REPLACE: Command.SWAP,
    Command.NOT_HEARD: Command.REPEAT,
    Command.STUMPED: Command.PASS,
}

_WITHOUT_SLOTS: dict[Command, Callable[[Host], None]] = {
    Command.HELP: lambda host: question_of(host).give_help(host),
    Command.REPEAT: information.repeat,
    Command.WHOSE_TURN: information.read_turn,
    Command.HOW_LONG: information.say_how_long,
    Command.WAIT: waiting.stop_the_clock,
    Command.STOP: leaving.stop,
    Command.PAUSE: leaving.pause,
    Command.FORGET_US: leaving.ask_to_forget,
    Command.FORGET_RULINGS: rulings.ask_to_forget,
    Command.RULINGS: rulings.read_out,
    Command.WRONG_NAMES: naming.change_players,
    Command.TEAMS: teams.read_out,
    Command.UNDO: undo.undo,
    Command.RECORDS: endings.read_records,
    Command.LAST_GAME: habit.read_last_win,
    Command.EASIER: house_rules.make_easier,
    Command.HOUSE_RULES: house_rules.read_out,
    Command.RESET_RULES: house_rules.reset,
    Command.WHATS_NEW: habit.say_whats_new,
    Command.NO_THEME: themes.drop,
    Command.THEMES: themes.read_choices,
    Command.OWN_WORDS: themes.read_own,
    Command.FORGET_WORDS: themes.ask_to_forget,
}
_WITH_SLOTS: dict[Command, Callable[[Host, Act], Outcome]] = {
    **dict.fromkeys(commands("play play_again start_over new_game choose"), choosing.request_game),
    **dict.fromkeys(commands("last_round usual_pace"), choosing.set_pace),
    **dict.fromkeys(commands("two_people one_person"), lineup.regroup),
    **dict.fromkeys(commands("meaning what_is"), information.explain),
    **dict.fromkeys(commands("this_is i_am my_name_is turn_of"), naming.this_is),
    **dict.fromkeys(commands("extra_links no_extra_links"), house_rules.set_extra_links),
    **dict.fromkeys(commands("relaxed_clock usual_clock"), house_rules.set_clock),
    **dict.fromkeys(commands("helping_hand no_helping_hand"), house_rules.set_help),
    **dict.fromkeys(house_rules.SWITCHES, house_rules.switch),
    **dict.fromkeys(commands("pronounce usual_pronunciation"), pronouncing.teach),
    **dict.fromkeys(commands("harder easier_one"), choosing.change_grade),
    **dict.fromkeys(commands("add_card keep_cards keep_chains"), themes.keep),
    Command.THEME: themes.choose,
    Command.REMOVE_WORDS: themes.remove,
    Command.STUCK_ON: stuck.read_out,
    Command.STREAK: habit.read_streak,
    Command.COMPARE: habit.compare,
    Command.PLAYERS: lineup.name_players,
    Command.ARRANGE: lineup.arrange,
    Command.RESUME: returning.resume,
    Command.RULES: information.read_rules,
    Command.RESULTS: habit.read_results,
    Command.FORGET_RULING: rulings.forget_one,
    Command.LINKS: house_rules.set_links,
    Command.LEVEL: house_rules.set_level,
    Command.RENAME: naming.rename,
    Command.JOIN: seating.join,
    Command.LEAVE: seating.leave,
    Command.SWAP: seating.swap,
    Command.MOVE: teams.move,
}
# What is said of a request that needs no more, or that no game has taken up.
_REPLIES = {
    **dict.fromkeys(commands("i_said_it unfair allow"), "appeal.nothing"),
    **dict.fromkeys(commands("challenge does_not_count"), "challenge.nothing"),
    **dict.fromkeys(commands("hint clue tell"), "not your turn"),
    **dict.fromkeys(commands("finish draw"), "finish.no game"),
    Command.NEVER_MIND: "carry on",
    Command.THINK: "take your time",
    Command.RULE_CHOICES: "rule.choices",
    Command.SCORE: "score.no game",
    Command.READ_CHAIN: "chain.none",
    Command.LETTERS: "letters.none",
    Command.SUGGEST: "suggest.not now",
    Command.END_CHAIN: "end chain.not here",
}


def commands_now(host: Host) -> frozenset[Command]:
    """Those that the model may suggest, besides the question's own."""
    game = host.game
    if host.session.aside and not CONFIRM.is_asked(host):
        return _AT_AN_ASIDE
    if question_of(host).is_secret:
        return _AT_A_SECRET
    now = _ANYWHERE | (_IN_A_GAME if host.live_game else _BETWEEN_GAMES)
    against_her = {Command.LEVEL} if game and ALEXA in game.players else set()
    return now | host_of(game.kind).commands(game) | against_her if game else now


def means_now(host: Host) -> Mapping[Command, Command]:
    again = Command.REPEAT if host.live_game else Command.PLAY_AGAIN
    cancel = Command.NEVER_MIND if host.session.aside else Command.STOP
    return {**_ALIKE, Command.AGAIN: again, Command.CANCEL: cancel}


def carry_out(host: Host, act: Act) -> Outcome:
    game, command = host.game, act.command
    outcome = host_of(game.kind).handle(host, game, act) if game else Outcome.PASSED_ON
    if outcome is not Outcome.PASSED_ON:
        return outcome
    if command is Command.SCORE and not game and results.has_company(host):
        return habit.compare(host, act)
    if command in _WITH_SLOTS:
        return _WITH_SLOTS[command](host, act)
    if command in _WITHOUT_SLOTS:
        _WITHOUT_SLOTS[command](host)
    elif command in _REPLIES and not act.words:
        host.say(_REPLIES[command])
    else:
        return Outcome.IGNORED
    return Outcome.DONE
