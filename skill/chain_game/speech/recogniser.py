"""Moonshine, a general recogniser, one token at a time."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from chain_game.speech.audio import RATE, Samples
from chain_game.speech.models import RECOGNISER, damage_reported, session

START, END = 1, 2

_HEADS, _HEAD_SIZE = 8, 52
_TOKENS_A_SECOND = 7  # more than anyone says, so a decoder that goes round in circles is cut off
_FEWEST_TOKENS = 6
_PEAK = 0.7
_REPEATS = 3


class Step(NamedTuple):
    """The decoder after one token, with a row for each way that the words might go."""

    chances: Samples  # of each next token, as logarithms
    past: list[Samples]


class Decoding:
    """One utterance, encoded, and what a listener who expects nothing makes of it."""

    def __init__(self, recogniser: "Recogniser", samples: Samples) -> None:
        self.recogniser = recogniser
        self.most_tokens = _FEWEST_TOKENS + round(_TOKENS_A_SECOND * len(samples) / RATE)
        level = samples * np.float32(_PEAK / max(float(np.abs(samples).max()), 1e-4))
        (self._encoded,) = recogniser.encoder.run(None, {"input_values": level[None]})
        self.tokens: list[int] = []
        self.chances: list[float] = []
        self.steps = [self._begin()]
        self._decode_freely()

    @property
    def text(self) -> str:
        return self.recogniser.text_of(self.tokens)

    def after(self, tokens: Sequence[int], pasts: Sequence[tuple[Step, int]]) -> Step:
        """Each token follows one row of an earlier step."""
        names = self.recogniser.past_names
        own = {
            name: np.stack([step.past[layer][row] for step, row in pasts])
            for layer, name in enumerate(name for name in names if ".decoder." in name)
        }
        return self._run(tokens, own | self._attended, has_past=True)[0]

    def _begin(self) -> Step:
        nothing = np.zeros((0, _HEADS, 1, _HEAD_SIZE), np.float32)
        given = dict.fromkeys(self.recogniser.past_names, nothing)
        step, attended = self._run(
            [START], given | {"encoder_hidden_states": self._encoded}, has_past=False
        )
        # One row serves every way, since the decoder broadcasts it.
        self._attended = attended | {"encoder_hidden_states": self._encoded}
        # Somebody spoke, though Moonshine often says that a child did not.
        self.wordless = float(np.exp(step.chances[0, END]))
        step.chances[0, END] = -np.inf
        return step._replace(chances=_as_chances(step.chances))

    def _run(
        self, tokens: Sequence[int], given: dict[str, Samples], has_past: bool
    ) -> tuple[Step, dict[str, Samples]]:
        scores, *outputs = self.recogniser.decoder.run(
            None,
            {
                "input_ids": np.array(tokens, np.int64)[:, None],
                "use_cache_branch": np.array([has_past]),
                **given,
            },
        )
        named = dict(zip(self.recogniser.past_names, outputs, strict=True))
        own = [it for name, it in named.items() if ".decoder." in name]
        attended = {name: it for name, it in named.items() if ".encoder." in name}
        return Step(_as_chances(scores[:, -1]), own), attended

    def _decode_freely(self) -> None:
        while True:
            step = self.steps[-1]
            token = END if self._is_going_round() else int(step.chances[0].argmax())
            self.chances.append(float(step.chances[0, token]))
            if token == END or len(self.tokens) == self.most_tokens:
                return
            self.tokens.append(token)
            self.steps.append(self.after([token], [(step, 0)]))

    def _is_going_round(self) -> bool:
        """Moonshine can say a lone word over and over. Letters may be doubled, but not trebled."""
        words = re.findall(r"\w+", self.text.lower())[-_REPEATS:]
        return len(words) == _REPEATS and len(set(words)) == 1


class Recogniser:
    def __init__(self, folder: Path | None = None) -> None:
        encoder, decoder, tokens = RECOGNISER.files(folder)
        self.encoder = session(encoder)
        self.decoder = session(decoder)
        with damage_reported(tokens):
            self._tokenizer = Tokenizer.from_file(str(tokens))
        names = (it.name for it in self.decoder.get_inputs())
        self.past_names = [name for name in names if name.startswith("past_key_values")]
        self.piece = cache(self._piece)

    def decode(self, samples: Samples) -> Decoding:
        return Decoding(self, samples)

    def text_of(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(tokens)).strip()

    def _piece(self, token: int) -> str:
        """A token as written, with a space before it if it begins a word."""
        piece = self._tokenizer.id_to_token(token) or "<>"
        return "\0" if re.fullmatch("<.*>", piece) else piece.replace("\u2581", " ")


def _as_chances(scores: Samples) -> Samples:
    shifted = scores - scores.max(axis=1, keepdims=True)
    chances: Samples = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
    return chances
