"""Speech as SSML."""

from chain_game.language.speech import Letters, Part, Pause, Pronounced, Sound, Speech

# Importing html.escape would load every entity's name at each cold start.
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
_IN_QUOTES = _ESCAPES | str.maketrans({'"': "&quot;"})
_LIBRARY = "soundbank://soundlibrary/"
_GAME_SHOW = f"{_LIBRARY}ui/gameshow/amzn_ui_sfx_gameshow_"

SOUND_SOURCES = {
    Sound.HORN: f"{_LIBRARY}alarms/air_horns/air_horn_01",
    Sound.BUZZ: f"{_GAME_SHOW}negative_response_01",
    Sound.DING: f"{_LIBRARY}alarms/beeps_and_bloops/bell_01",
    Sound.OPENING: f"{_GAME_SHOW}bridge_01",
    Sound.FANFARE: f"{_LIBRARY}musical/amzn_sfx_trumpet_bugle_03",
    Sound.TICKING: f"{_LIBRARY}clocks/ticks/ticks_01",
}


def ssml(speech: Speech) -> str:
    """What goes inside <speak>, which the SDK adds."""
    return " ".join("".join(map(_markup, speech)).split())


def _markup(part: Part) -> str:
    if isinstance(part, Sound):
        return f' <audio src="{SOUND_SOURCES[part]}"/> '
    if isinstance(part, Pause):
        return f' <break time="{round(part.seconds * 1000)}ms"/> '
    if isinstance(part, Letters):
        spelled = (
            f'<say-as interpret-as="characters">{it.translate(_ESCAPES)}</say-as>'
            for it in part.letters.upper()
        )
        return ", ".join(spelled)
    if isinstance(part, Pronounced):
        written = part.written.translate(_ESCAPES)
        if part.ipa:
            return f'<phoneme alphabet="ipa" ph="{part.ipa}">{written}</phoneme>'
        return f'<sub alias="{part.said.translate(_IN_QUOTES)}">{written}</sub>'
    return part.translate(_ESCAPES)
