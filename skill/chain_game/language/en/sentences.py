"""Everything that can be said besides an answer. The interaction model is made from this."""

from chain_game.language.acts import Command

# Politeness that may come before or after any sentence, and so is in none of them.
OPENERS = (
    "(alexa|um|uh|er|oh|ok|okay|hey|well|so|no|yes|yeah|actually|sorry|and|wait|please|let's)",
    "(can|could|shall|may) (we|i|you)",
    "(i|we) (want|would like|need) to",
    "(i'd|we'd) like to",
)
CLOSERS = ("(please|alexa|now|thanks|then|again|instead|sorry)", "thank you")

SENTENCES: dict[Command, tuple[str, ...]] = {
    Command.YES: (
        "(yes|yeah|yep|yup|sure|ok|okay|alright|all right|of course|definitely|correct)",
        "(that's right|yes we are|yes it does|it does|do it|why not|sounds good|same players)",
    ),
    Command.NO: (
        "(no|nope|nah|no way|never mind|not now|not really)",
        "(not tonight|no more)",
        "it (doesn't|does not) [count]",
    ),
    Command.READY: (
        "[we're|we are|i'm|i am|all] ready",
        "(go|go on|go ahead|next|next card|next one|new card|start|begin|bring it on)",
    ),
    Command.WAIT: (
        "(wait|hold on|hang on|not yet|not ready|we're not ready|i'm not ready)",
        "(wait|just|give me|give us|hang on) a (second|sec|minute|moment)",
        "(one second|one moment|let me think|let us think|i'm thinking|thinking|thinking time)",
    ),
    Command.HELP: (
        "(help|help me|i need help|i'm confused|i don't understand|i don't get it|what now)",
        "what (can|do|should) (i|we) (say|do)",
        "what are (my|the|our) options",
    ),
    Command.RULES: (
        "[what are|tell me|tell us|read|explain] the rules",
        "(rules|instructions|how to play|how does it work|how does this work|explain)",
        "how do (i|we|you) (play|win) [this|this game]",
        "(what's the difference|what is chain words|what's chain words|what is the chain game)",
    ),
    Command.REPEAT: (
        "(repeat|repeat that|say again|say that again|say it again|come again|pardon|what|huh)",
        "(what was that|what did you say|one more time)",
        "i didn't (hear|catch) [that|you|it]",
        "(what's|what was|what is|repeat) the (card|word|words|question|clue)",
    ),
    Command.SCORE: (
        "[what's|what is|what are|tell me|tell us|read] (the|my|our) (score|scores)",
        "(score|scores|links|who's winning|who is winning|who's ahead|who won|who's in the lead)",
        "how many (links|points) (do i have|do we have|have i got|are left) [left]",
        "how many (links|points) (does|has) {name} (have|got) [left]",
        "(who's playing|who is playing)",
    ),
    Command.WHOSE_TURN: (
        "(whose|who's) (turn|go) [is it]",
        "(who's next|who is next|who's up|is it my turn|is it my go|is it me)",
    ),
    Command.UNDO: ("(undo|undo that|take that back|take it back|go back|oops)",),
    Command.STOP: (
        "(stop|cancel|exit|quit|goodbye|bye|bye bye|goodnight)",
        "(stop playing|we're done|i'm done|that's enough)",
        "(stop|end|quit|exit) the game",
    ),
    Command.PAUSE: ("(pause|pause the game|take a break|save|save the game|save and quit)",),
    Command.RESUME: (
        "(resume|continue|carry on|keep going|keep playing|unpause)",
        "(resume|continue|finish) (the|our|my) (game|match)",
        "resume {details}",
    ),
    Command.START_OVER: ("(start over|start again|restart|restart the game)",),
    Command.PLAY_AGAIN: (
        "(play again|again|rematch|same again|go again)",
        "[play] (another|one more) [game|one|round|match|chain]",
    ),
    Command.PLAY: (
        "(play|play a game)",
        "[start] [a] new game",
        "[play] (a different game|something else|the other game)",
        "play (with|for) {details}",
    ),
    Command.PLAY_CHAIN_GAME: (
        "[play|start|open] [the|a] chain game",
        "[play|start] [the|a] chain game {details}",
    ),
    Command.PLAY_CHAIN_WORDS: (
        "[play|start|open] chain words",
        "[play|start] chain words {details}",
        "(play|start) a match",
        "(play|start) a (match|game of chain words) {details}",
    ),
    Command.PLAY_SHORT_MATCH: (
        "[play|start] [a] (short|quick) (match|chain words|chain words match)",
        "[play|start] [a] (short|quick) (match|chain words) {details}",
    ),
    Command.PLAY_SOLO: (
        "[play|start] (solo|duplicate) [chain words]",
        "[play|start] (the chain of the day|chain of the day|today's chain|the daily chain)",
        "(play|start) solo chain words (as|for|with) {details}",
        "[play|start] solo (as|for|with) {details}",
    ),
    Command.PLAY_ALEXA: (
        "[it's] (just|only) me",
        "play (by myself|on my own|alone)",
        "[play] (against|versus) (alexa|you|the computer)",
        "play (against|versus) (alexa|you|the computer) {details}",
    ),
    Command.PLAYERS: ("(the players are|our names are|the names are|we are called) {details}",),
    Command.NO_NAMES: ("(no names|skip names|skip the names|without names|use numbers)",),
    Command.PASS: (
        "(pass|i pass|skip|skip it|skip me|i give up|give up)",
        "(i can't|you got me|no idea|no clue|dunno|i'm stuck)",
        "i (don't|do not) know",
        "(i have|i got|i have got|i've got) (no idea|nothing|no clue)",
        "i can't think [of one|of any|of anything]",
    ),
    Command.THAT_COUNTS: (
        "(that|it|this) (counts|should count|does count|is real|is a thing|is a word)",
        "(that's|it's) (real|a thing|a real thing|a word|a real word|allowed)",
        "(allow|accept|count) (it|that)",
        "{details} (counts|should count|is a thing)",
        "(appeal|i appeal|we appeal|overrule|overruled)",
    ),
    Command.I_SAID_IT: (
        "(i|he|she|they|we) (said it|did say it|answered|said one|already said it)",
        "you didn't hear (me|him|her|us)",
    ),
    Command.CHALLENGE: (
        "[i|we] challenge [that|it]",
        "[i|we] challenge {details}",
        "that (doesn't|does not|shouldn't) count",
        "that's not (real|a thing|a real thing|a word|a real word)",
    ),
    Command.SUGGEST: (
        "what (could|should) (i|we|he|she|they) have said",
        "what (could|should) {name} have said",
        "(what would you have said|what would have worked|give me an example)",
    ),
    Command.TOP: (
        "[pick|choose|take|i'll take|i pick|from] [the] top [one|link|word]",
        "[the] first (one|link|gap|blank)",
        "[the] top [one|link|word] is {details}",
        "top {details}",
    ),
    Command.BOTTOM: (
        "[pick|choose|take|i'll take|i pick|from] [the] bottom [one|link|word]",
        "[the] (last|second) (one|link|gap|blank)",
        "[the] bottom [one|link|word] is {details}",
        "bottom {details}",
    ),
    Command.BESIDE: (
        "[the one|the word] (after|before|below|above|under) {details}",
        "{details} blank",
        "blank {details}",
    ),
    Command.HINT: (
        "[give me|give us|have|get|i need] [a|another] (hint|clue)",
        "(give me a|another) letter",
    ),
    Command.TELL: ("(tell me|tell us|what's|what is) the answer", "how many letters"),
    Command.HOW_LONG: ("(how long is left|how many rounds|what round is it)",),
    Command.LAST_ROUND: ("[make this the] last round", "(short|shorter) game"),
    Command.EASIER: ("(make it easier|it's too hard|this is too hard|too hard)",),
    Command.READ_CHAIN: (
        "(read|say|repeat|what's|what is|tell me|read me) the [whole] chain [so far]",
        "(where are we|what do we have so far)",
    ),
    Command.LETTERS: (
        "(what are|what were|read|say|repeat|tell me) (the|my) (letters|hints)",
        "(letters|what letters|what letters do i have|what letters do we have|what's the letter)",
    ),
    Command.SAID: ("{name} (said|wagered|guessed) {details}",),
    Command.THIS_IS: (
        "(this is|my name is|my name's|call me|i'm called) {name}",
        "it's {name} playing",
    ),
    Command.RESULTS: (
        "how (am i|are we) doing",
        "how did i do",
        "[show|read|what are|tell me|give me|for] (my|our|the) (results|ranking|stats|dashboard)",
        "(results|what's my rank|how do i rank)",
        "how is {name} doing",
    ),
    Command.RECORDS: (
        "[what are|what's|read|tell me] (our|the) (record|records|longest chain|high score)",
        "(records|household records)",
    ),
    Command.JOIN: (
        "(add|include) {name} [to the game]",
        "{name} (wants to|would like to|is going to) (join|play) [in|too|us]",
        "{name} (is joining|joins|is playing too) [us|in|the game]",
        "(let|can) {name} (join|play) [in|too|us]",
        "(join|join in|join us|join the game|take a seat|play too|play with us|you play too)",
    ),
    Command.LEAVE: (
        "remove {name} [from the game]",
        "{name} (is leaving|leaves|has left|left|quits|is out|has to go|isn't playing) [the game]",
        "{name} (wants to|has to) (leave|stop|quit)",
        "(i'm leaving|leave the game|sit out)",
    ),
    Command.RENAME: (
        "(change|rename) {name} to {details}",
        "(it's|my name is|her name is|his name is) {details} not {name}",
        "{name} is called {details}",
    ),
    Command.WRONG_NAMES: (
        "(wrong name|wrong names|wrong teams|that's not my name)",
        "(you got the names wrong|the names are wrong)",
        "(change|fix) [the] (names|players)",
        "(different|new) players",
    ),
    Command.LINKS: (
        "[play with|start with|use|give everyone|give us] {details} (link|links) [each]",
        "(set|change) [the] [number of] links to {details}",
    ),
    Command.EXTRA_LINKS: (
        "give {name} (an extra|another|one more) link",
        "give {details} (extra|more) (link|links)",
        "{details} (extra|more) (link|links) for {name}",
        "(extra links|an extra link) for {name}",
        "{name} gets {details} (extra|more) (link|links)",
    ),
    Command.RELAXED_CLOCK: (
        "[use|turn on|play with] [a|the] (relaxed|slow|slower) (clock|timer)",
        "[use|turn on] [a|the] (relaxed|slow|slower) (clock|timer) for {name}",
        "(relax|slow down|turn off) the (clock|timer)",
        "relax the (clock|timer) for {name}",
        "give {name} [a|the] (relaxed|slower) clock",
        "(give {name}|{name} needs|{name} need) (more|extra) time",
        "(more|extra) time for {name}",
        "(more time|slow down|it's too fast|too fast|no timer)",
    ),
    Command.USUAL_CLOCK: (
        "[use|back to] [the] (normal|usual|regular|strict) (clock|timer)",
        "[use] [the] (normal|usual|regular|strict) (clock|timer) for {name}",
        "(turn off the|no) relaxed clock",
    ),
    Command.NO_REPEATS: (
        "[play with|turn on] no (repeats|repeating) [in the whole game|in a whole game|all game]",
    ),
    Command.ALLOW_REPEATS: (
        "(allow repeats|repeats are allowed|repeats are fine|turn off no repeats)",
    ),
    Command.FRESH_LINK: (
        "(no|no keeping the|don't keep the|don't allow the) same (link|word|link word) [twice]",
        "(always change|change|switch) the link word",
    ),
    Command.SAME_LINK: ("(allow|keep|allow keeping) the same (link|word|link word)",),
    Command.EASY_DECK: (
        "[use|play with|turn on] [the|an] (easy|easier|kids) (deck|cards|chains|puzzles)",
        "(easy mode|kids mode)",
    ),
    Command.USUAL_DECK: (
        "[use|back to] [the] (normal|usual|regular|full|harder) (deck|cards|chains|puzzles)",
        "(turn off easy mode|turn off the easy deck|make it harder|it's too easy|too easy)",
    ),
    Command.BRIEF: (
        "(be brief|be quick|be quicker|talk less|less talking|brief mode|brief hosting)",
    ),
    Command.CHATTY: ("(be chatty|be more chatty|talk more|chatty mode|chatty hosting)",),
    Command.USUAL_HOSTING: ("(normal|usual|regular) hosting", "(talk normally|be normal)"),
    Command.LEVEL: (
        "[play|play on|play at|go|switch to|set the level to|level] (easy|normal|medium|hard)",
        "(easy|normal|medium|hard) level",
        "(play harder|try harder|hard mode|go easy on me|go easy on us)",
    ),
    Command.HOUSE_RULES: ("[what are|list|read|tell me|change] [the|our] (house rules|settings)",),
    Command.RESET_RULES: ("(reset|forget|clear) [the|our] house rules", "(normal|standard) rules"),
    Command.RULINGS: ("[what are|list|read|tell me] [the|our|my] rulings", "what have we ruled"),
    Command.FORGET_RULING: ("forget [the] ruling (on|for|about) {details}", "forget {details}"),
    Command.FORGET_RULINGS: ("(forget|clear|delete|reset) [all] [the|our|my] rulings",),
    Command.FORGET_US: (
        "forget (us|me|about us|everything)",
        "(delete|erase) (our data|my data|everything)",
    ),
}
