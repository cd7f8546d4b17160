"""The skill's intents, and the command that each stands for.

An intent without a slot drops the words that were said, and "high score" may be an answer. So only
what must be recognised in one shot has an intent of its own. Every other command comes through
the catch-all, with its words, and the host finds it there.
"""

from chain_game.language.acts import Command

ANSWER_INTENT = "AnswerIntent"
ANSWER_SLOT = "answer"
DETAILS_SLOT = "details"
FALLBACK_INTENT = "AMAZON.FallbackIntent"

BUILT_IN = {
    "AMAZON.YesIntent": Command.YES,
    "AMAZON.NoIntent": Command.NO,
    "AMAZON.HelpIntent": Command.HELP,
    "AMAZON.RepeatIntent": Command.REPEAT,
    "AMAZON.StartOverIntent": Command.START_OVER,
    "AMAZON.PauseIntent": Command.PAUSE,
    "AMAZON.ResumeIntent": Command.RESUME,
    "AMAZON.StopIntent": Command.STOP,
    "AMAZON.CancelIntent": Command.CANCEL,
    "AMAZON.NavigateHomeIntent": Command.STOP,
}
WITHOUT_DETAILS = {
    "ChainGameIntent": Command.PLAY_CHAIN_GAME,
    "ChainWordsIntent": Command.PLAY_CHAIN_WORDS,
    "SoloIntent": Command.PLAY_SOLO,
    "ResultsIntent": Command.RESULTS,
}
WITH_DETAILS = {
    "ChainGameWithIntent": Command.PLAY_CHAIN_GAME,
    "ChainWordsWithIntent": Command.PLAY_CHAIN_WORDS,
    "SoloAsIntent": Command.PLAY_SOLO,
    "PlayerNamesIntent": Command.PLAYERS,
}
