"""Commands in other words. These are tried only on what is no exact sentence and no good answer.

A cue is searched for as whole words, in lower case with no apostrophes. The first to match wins.
"""

from chain_game.language.acts import Command

_THEM = "(him|her|them|me|us)"
_NAME = r"(?P<name>(player )?\w+)"
_ALONE = "(on my own|by myself|alone)"
_WILLING = r"^(?!.*\b(not|isnt|dont|doesnt|wait|fair|first|second)\b)"

CUES: dict[Command, tuple[str, ...]] = {
    Command.STOP: (
        "good ?night alexa|bye|goodbye|(were|im) (finished|done)",
        "(thatll do|thats enough|thats it) for|(quit|stop|end) (this|the) game",
    ),
    Command.PAUSE: (
        "pause|(finish|back)( to)?( it| this)? (later|tomorrow)",
        "(i|we) (need|have|have got) to (stop|go)",
    ),
    Command.WAIT: ("hang on|hold on|wait (a|for|wait)|let me (think|get)",),
    Command.TELL: (
        "(tell|give) (me|us) (the|that) (answer|word)|reveal|whats the answer|skip (it|this)",
        "(how many|first|last) letters?|(starts?|begins?|ends?) with",
    ),
    Command.PASS: (
        r"i (really )?(dont know|give up|pass)( \w+| what to say)?$",
        r"cant think( of \w+)?$|(foggiest|no idea)$",
    ),
    Command.UNDO: (r"undo|(give|let) \w+ (have )?another (go|try|turn|chance)",),
    Command.CHALLENGE: (
        "(doesnt|does not|shouldnt) count|(not|isnt) (even )?a (real|thing)|already had",
    ),
    Command.THAT_COUNTS: (
        r"(should|does) (\w+ )?count(ed)?|(is|thats|its) (\w+ )?a (real )?thing|second late",
        f"(let {_THEM}|can) have (it|that)|give it to {_THEM}|that was right",
    ),
    Command.I_SAID_IT: (
        rf"misheard|not what \w+ said|in time|didnt hear {_THEM}|(did say|said) it",
    ),
    Command.SUGGEST: (r"(could|should|would)(ve| \w+ have| have) (said|worked)",),
    Command.RENAME: (
        r"call (?P<name>player \w+) (?P<details>\w+)$",
        r"(?P<name>player \w+) (is|(and )?my names?( is)?) (?P<details>\w+)$",
    ),
    Command.WRONG_NAMES: (
        r"wrong (names?|teams?|players?)|(name|teams?) (isnt|is not|\w+ wrong)|real names",
        "(change|swap|fix) (the |our |my )?(teams|name)|only one (person|player)",
    ),
    Command.LEAVE: (
        f"take {_NAME} out",
        f"{_NAME} (has |have )?(got|has|needs) to (go|leave)(?! first| next| again)",
        f"{_NAME} ((is |has )?(going|gone) to bed|doesnt want to play|is done|went home)",
    ),
    Command.JOIN: (f"{_NAME} ((wants to|would like to) (join|play)|is playing too)",),
    Command.RELAXED_CLOCK: (
        r"(more|extra|longer) (thinking )?time|relaxed|too fast|slower|have \w+ seconds",
    ),
    Command.EXTRA_LINKS: (
        r"(give|have|get) (.* )?(?P<details>\w+) (more|extra) (links?|lives|life)",
        "(give|have|get) (.* )?another link",
    ),
    Command.LINKS: (
        r"(play (\w+ )?(to|with)|everyone (have|gets?)) (?P<details>\w+) (links|lives)",
    ),
    Command.EASIER: ("easier|needs (some )?help|(little|small|young) (kid|child)",),
    Command.BRIEF: ("(talk|say) less|talk too much|hurry up|speed (it )?up",),
    Command.RULES: (r"the rules|how (do|does|to) (\w+ )?(play|work|win)|whats a tiebreak",),
    Command.PLAY_SOLO: (
        r"^(?P<details>\w+) solo$",
        f"solo|todays (puzzle|chain)|(something|puzzle|chain|one) {_ALONE}",
    ),
    Command.PLAY_CHAIN_WORDS: (
        "(switch|rather|play|do|try|game of) (.* )?chain words(?P<details>.*)",
    ),
    Command.PLAY_CHAIN_GAME: ("(switch|rather|play|do|try) (.* )?chain game(?P<details>.*)",),
    Command.LAST_ROUND: ("last round|(one|1) round|(short|shorter|quick) (game|one)",),
    Command.HOW_LONG: ("how (long|many rounds|much longer)|(what|which) round|game end",),
    Command.HINT: ("(have|get|give|need|want) (.* )?(hint|clue|another letter)",),
    Command.LETTERS: ("(what|which|the) letters",),
    Command.READ_CHAIN: (
        "(whats?|read|say|hear) (.* )?the (whole )?chain(?! game)|so far|do you spell",
    ),
    Command.RESULTS: ("results|rank|ranking|best score|compare",),
    Command.RECORDS: (
        "records?|won the most|longest chain|how many games|high scores|the last game",
        "(score|won) last time",
    ),
    Command.SCORE: (
        "(whats?|tell|read|hear|check) (.* )?scores?|how many (.* )?(left|links|points|got)",
        "who(s| is)? (winning|losing|leading|won|came)|am i winning",
    ),
    Command.WHOSE_TURN: (r"(whose|whos) (turn|go|next|first)|is it \w+ (turn|go)",),
    Command.REPEAT: (r"repeat|(say|read) (it|that) again|what was (that|it|the \w+)",),
    Command.HELP: (r"help (me|us)|what (do|am|are|should) (i|we)|confused|what does \w+ mean",),
    Command.PLAY_AGAIN: (f"{_WILLING}.*(one more|another (game|round))$",),
    Command.READY: (
        f"{_WILLING}.*\\b(ready|carry on|go for it|(lets|we) go|keep going|next( card)?$)",
    ),
    Command.YES: (
        f"{_WILLING}(yes|yeah|yep|yup)",
        "(says?|votes?) yes|it does$",
    ),
    Command.NO: (
        r"^(no|nah|nope)\b(?! one)(?!.*\b(and|just|only)\b)|^not (tonight|today)",
        "(says?|votes?) no|it doesnt$",
    ),
}

# A sentence that starts so is for Alexa or the table to answer, and is never a guess.
REQUEST = (
    r"^((um|uh|oh|alexa|hey|but|so|and|wait) )*"
    r"((can|could|will|would|shall|do|does|did|are) (we|you|i|he|she|it(?! be)|there)"
    r"|(how|why|who|when|where|what|whats)(?! about)) \w+ \w+"
)
