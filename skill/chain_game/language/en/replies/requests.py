"""How she names a request: before she acts on it, and when she takes it back."""

from chain_game.games.seats import ALEXA
from chain_game.language.acts import Act, Command, Wish
from chain_game.language.en import themes
from chain_game.language.en.inflection import counted, spoken_list
from chain_game.name import NAME

# Each follows "Shall I" and "I won't".
_DOING = {
    "help": "tell you what you can say",
    "rules": "explain how to play",
    "results": "read your solo results",
    "records": "read your records",
    "house_rules": "read the house rules",
    "rulings": "read your rulings",
    "wait": "stop the clock and wait",
    "think": "give you time to think",
    "stop": "save the game and stop",
    "pause": "save the game and stop",
    "finish": "end the game now, with a result",
    "draw": "call it a draw",
    "end_chain": "end this chain, and fill in the rest as misses",
    "undo": "take back the last change",
    "resume": "find your unfinished game",
    "new_game": "offer you another game",
    "play": "start {game}",
    "play_again": "start the same game again",
    "start_over": "start this game again",
    "players": "start again with those players",
    "wrong_names": "ask for the names again",
    "no_names": "do without names",
    "last_round": "make this game a short one",
    "usual_pace": "make this a full game",
    "allow": "allow {words}",
    "i_said_it": "give back the link, for an answer that I missed",
    "challenge": "put the last answer to a vote",
    "top": "take the top gap",
    "bottom": "take the bottom gap",
    "join": "add {who}",
    "leave": "take {who} out of the game",
    "rename": "change the name {who} to {words}",
    "pronounce": "say the name {who} as {words}",
    "usual_pronunciation": "go back to my own way of saying {who}",
    "swap": "swap {who}",
    "move": "move {who} to another team",
    "arrange": "change the seats",
    "this_is": "call you {who}",
    "my_name_is": "call you {who}",
    "links": "give you {links} each",
    "extra_links": "give {who} {extra}",
    "no_extra_links": "take extra links away from {who}",
    "relaxed_clock": "give {who} more time",
    "usual_clock": "put {who} back on the normal clock",
    "helping_hand": "give {who} a helping hand",
    "no_helping_hand": "stop helping {who}",
    "easier": "make it easier for everyone",
    "easy_deck": "use the easy cards and chains",
    "usual_deck": "use the normal cards and chains",
    "harder": "make it harder",
    "easier_one": "make it easier",
    "theme": "{theme}",
    "no_theme": "play without a theme",
    "add_card": "keep the card {words}",
    "keep_cards": "keep that list",
    "keep_chains": "keep that list",
    "remove_words": "remove that from your own words",
    "forget_words": "forget your own words",
    "level": "play at {level}",
    "no_repeats": "ban repeats",
    "allow_repeats": "allow repeats",
    "fresh_link": "make you change the link word every turn",
    "same_link": "let you keep the same link word",
    "brief": "talk less",
    "chatty": "talk more",
    "usual_hosting": "host as usual",
    "reset_rules": "clear the house rules",
    "forget_ruling": "forget your ruling on {words}",
    "forget_rulings": "forget your rulings",
    "forget_us": "forget all about you",
}
# These are the player's own moves.
_ASKING = {
    Command.PASS: "Is that a pass?",
    Command.GIVE_UP: "Do you want to give up?",
    Command.HINT: "Do you want a hint?",
    Command.CLUE: "Do you want a clue?",
}
TITLES = {"chain_game": NAME, "chain_words": "Chain Words", "solo": "a solo chain"}


def asking_first(act: Act) -> str | None:
    what = _doing(act)
    return f"Shall I {what}?" if what else _ASKING.get(act.command)


def taking_back(act: Act) -> str:
    what = _doing(act)
    return f"I won't {what}." if what else ""


def _doing(act: Act) -> str | None:
    who, lineup, number = act.who, act.lineup, act.number or 1
    if act.command in (Command.JOIN, Command.LEAVE) and who.names == (ALEXA,):
        return "take a seat" if act.command is Command.JOIN else "give up my seat"
    nobody = "everyone" if who.is_everyone else "that player"
    game = "a quick game" if lineup.short else TITLES.get(act.game or "", "a game")
    game = "today's chain" if act.wish is Wish.TODAY else game
    theme = themes.TITLES.get(act.words, "this week's" if act.words else "")
    template = _DOING.get(act.command)
    return template and template.format(
        who=spoken_list(who.names) if who.names else nobody,
        words=act.words or "that answer",
        game=game + " as one team" * lineup.together + " against me" * (ALEXA in lineup.players),
        links=counted(number, "link"),
        extra=counted(number, "extra link"),
        level=act.level,
        theme=f"make the theme {theme}" if theme else "list the themes",
    )
