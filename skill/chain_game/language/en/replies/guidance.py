"""Help for each question, the rules, and what a screen may suggest saying."""

from chain_game.games.seats import ALEXA
from chain_game.language.acts import Act, Command, Lineup, Wager
from chain_game.language.en.replies.table import Lines
from chain_game.name import NAME

LINES: Lines = {
    "help.game": (
        f"{NAME} is a quick race to link words. Chain Words is a puzzle of missing words, "
        "as a match or solo. You can also ask for today's chain, the themes, "
        "the rules, or your results."
    ),
    "help.chain_game": f"Say yes for {NAME}, or no for Chain Words.",
    "help.players": (
        "Say something like: Ann, Ben and Cy. Or: four players. Or: just me. For teams: Ann and "
        "Ben against Cy and Di."
    ),
    "help.players.solo": "Each player has their own results.",
    "help.more_players": "Say another name, or say: that's everyone.",
    "help.lineup": "Say yes, or give me the names again, with an and between each two.",
    "help.yes or no": "Say yes or no.",
    "help.name": "Say the name of whoever said me.",
    "try.combination": ("Say a pair, or say help.", "You can answer, pass, or say help."),
    "try.link": ("Say a missing word, or say help.", "You can guess, or ask for help."),
    "try.guess": ("Say the missing word, or say help.", "You can guess, spell it, or say help."),
    "try.wager": "Say a number, or half, or all of it.",
    "try.ready": ("Say help to hear what you can say.", "Help lists what I can do."),
    "try.play_again": "Say yes, name another game, or say stop.",
    "remark.combination": ("I didn't hear an answer.", "No answer yet.", "I need a pair."),
    **dict.fromkeys(
        ("remark.link", "remark.guess"),
        ("I didn't catch a guess.", "No guess yet.", "I need a word."),
    ),
    "remark.wager": "Say a number, or half, or all of it.",
    "help.count": "Say a number from 1 to 10.",
    "help.same_players": "Say yes, or tell me who's playing now.",
    "help.resume": "Say resume to carry on where you left off, or new game.",
    "help.play_again": "Say yes for the same again, name another game, or say stop.",
    "help.ready": "Say ready to go on. You can also ask for the score, or say pause.",
    "help.ready.chain_game": (
        "Say ready for the next card. You can also say: that counts, undo, what could I have "
        "said, the score, house rules, or pause."
    ),
    "help.combination": "Say two words, and keep one from my pair. You can also ask for a clue.",
    "help.link": "Say the missing word for either blank, or say hint, clue, or read the chain.",
    "help.guess": "Say the missing word or spell it, or say hint, clue, or let me think.",
    "help.guess.no hints": "Say the missing word or spell it. There's one guess, and no hints.",
    "help.wager": "Wager a number up to your score, or half, all of it, or nothing.",
    "help.new_game": "Say yes for a new game, or no to keep playing.",
    "help.which": "Those words could be an answer, or a command.",
    "help.vote": "If most of you say no, it breaks the chain, and I'll refuse it from now on.",
    "help.who_said": "Say the name of the player I misheard.",
    "help.final_first": "Say yes to wager on one last chain, or no to end on these scores.",
    "term.wager": "It's points that you bet, to win or lose on the last chain.",
    "term.link": "Links are your lives in the game with the horn. You lose one when you're stuck.",
    "term.pair": "It's two words that go together, like ice cream or teapot.",
    "term.blank": "It's the missing word, which makes a pair with the word next to it.",
    "term.hint": "It's one letter of the missing word, and it counts as a miss.",
    "term.clue": "It's what the pair means, without its words.",
    "term.streak": "It's right answers in a row, and each is worth more than the last.",
    "term.par": "It's the score that I would expect to make on the chain myself.",
    "term.tiebreak": "Those who are level play on, and one break puts you out.",
    "term.challenge": "It's a vote on whether the last answer should count.",
    "rules": (
        f"In {NAME} you take turns to link pairs of words, against the clock: teapot, "
        "flower pot, sunflower. In Chain Words I hide the middle of a chain like that, and you "
        "guess the missing words for points."
    ),
    "rules.chain_game": (
        "In five seconds, say a real phrase or compound word that keeps a word from the last one. "
        "Two wrong tries, a pass or a silence cost you a link. When someone has none, whoever has "
        "most wins, and any who tie play on until one is left."
    ),
    "rules.chain_game@own clock": (
        "In five seconds, say a real phrase or compound word that keeps a word from the last one. "
        "A pass, or running out of time, costs you a link. When someone has none, whoever has "
        "most wins, and any who tie play on until one is left."
    ),
    "rules.chain_game.no clock": (
        "Say a real phrase or compound word that keeps a word from the last one. Getting stuck "
        "costs you a link. When someone has none, whoever has most wins, and any who tie play on "
        "until one is left."
    ),
    "rules.chain_words": (
        "Guess a missing word at either end of the chain. A correct guess scores, more in a "
        "streak, and you go again. A miss earns a letter and passes the turn. After three chains "
        "you wager on a final one, and the highest score wins."
    ),
    "rules.solo": (
        "Guess the missing words from either end of the chain. You start with 1000, and each miss "
        "costs 10 and earns a letter. Then I rank you against everyone who plays the same chain."
    ),
}

_GAMES = ("play the chain game", "play chain words", "play solo chain words")
_KINDS = ("chain_game", "chain_words", "solo")

# What a screen may suggest saying. A question that has no entry suggests yes and no.
SUGGESTIONS: dict[str, tuple[str, ...]] = {
    "game": (*_GAMES, "play against Alexa", "play together", "play a quick game", "my results"),
    "players": ("Ann, Ben and Cy", "two players", "just me"),
    "players.solo": (),
    "name": (),
    "more_players": ("that's everyone",),
    "count": ("two", "three", "four"),
    "same_players": ("yes", "no", "just me"),
    "resume": ("resume", "new game"),
    "play_again": ("play again", "new game", "our records", "stop"),
    "play_again.solo": (
        "another chain",
        "a harder one",
        "an easier one",
        "my results",
        "new game",
        "stop",
    ),
    "ready": ("ready", "what's the score", "finish the game"),
    "combination": ("pass", "what's the score", "help"),
    "after.clue": ("give me a clue", "what does that mean"),
    "after.appeal": ("that counts",),
    "after.unheard": ("I said it",),
    "after.challenge": ("challenge",),
    "after.horn": ("what could I have said", "undo"),
    "after.tie": ("call it a draw",),
    "link": ("top", "bottom", "hint", "clue", "read the chain"),
    "guess": ("hint", "clue", "let me think", "read the chain"),
    "guess.no hints": ("let me think", "read the chain"),
    "wager": ("all of it", "half", "nothing"),
    "who_said": ("never mind",),
}
_COMMANDS = {
    **{it: it for it in ("yes", "no", "ready", "resume", "stop", "pass", "help", "undo")},
    **{it: it for it in ("challenge", "top", "bottom", "hint", "clue")},
    **{"play again": "play_again", "another chain": "play_again", "new game": "new_game"},
    **{"my results": "results", "our records": "records", "what's the score": "score"},
    **{"that counts": "allow", "I said it": "i_said_it", "what could I have said": "suggest"},
    **{"give me a clue": "clue", "what does that mean": "meaning", "let me think": "think"},
    **{"finish the game": "finish", "call it a draw": "draw", "read the chain": "read_chain"},
    **{"the horn": "horn", "a harder one": "harder", "an easier one": "easier_one"},
    **{"that's everyone": "nobody_else", "never mind": "never_mind"},
}
# The act that a touch on each suggestion sends.
BUTTONS = {
    **{words: Act(Command(command)) for words, command in _COMMANDS.items()},
    **{words: Act(Command.PLAY, game=kind) for words, kind in zip(_GAMES, _KINDS, strict=True)},
    "play against Alexa": Act(Command.PLAY, lineup=Lineup((ALEXA,))),
    "play together": Act(Command.CHOOSE, game=_KINDS[0], lineup=Lineup(together=True)),
    "play a quick game": Act(Command.CHOOSE, game=_KINDS[0], lineup=Lineup(short=True)),
    "all of it": Act(Command.WAGER, wager=Wager(share=1)),
    "half": Act(Command.WAGER, wager=Wager(share=0.5)),
    "nothing": Act(Command.WAGER, wager=Wager()),
}
