"""The pretrained models: where they come from, and opening them."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import onnxruntime

from chain_game.speech.trouble import SpeechTrouble


class Model(NamedTuple):
    repository: str  # at huggingface.co
    revision: str  # so a newer one that another program has fetched changes nothing
    names: tuple[str, ...]

    def files(self, folder: Path | None) -> list[Path]:
        """From the folder if one is given. Otherwise they are downloaded, the first time only."""
        if folder:
            return [_in_folder(folder, self.repository, name) for name in self.names]
        return [_cached(self.repository, self.revision, name) for name in self.names]


RECOGNISER = Model(
    "onnx-community/moonshine-base-ONNX",
    "b1e9b6aae3c3c7298f10c3798393fdf38e8fbbad",
    (
        "onnx/encoder_model_quantized.onnx",
        "onnx/decoder_model_merged_quantized.onnx",
        "tokenizer.json",
    ),
)
_VOICES_REVISION = "787e2bde51f316fdd6727dbe37b765f37c766413"


def piper_voice(name: str) -> Model:
    locale, speaker, quality = name.split("-")
    model = f"{locale[:2]}/{locale}/{speaker}/{quality}/{name}.onnx"
    return Model("rhasspy/piper-voices", _VOICES_REVISION, (model, f"{model}.json"))


def session(path: Path, threads: int = 1) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # Otherwise the decoder unpacks its 13 million output weights again for every token.
    options.add_session_config_entry("session.disable_quant_qdq", "1")
    options.enable_cpu_mem_arena = False  # it would keep what the longest utterance took
    options.log_severity_level = 3
    with damage_reported(path):
        return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])


@contextmanager
def damage_reported(path: Path) -> Iterator[None]:
    try:
        yield
    except Exception:  # which is all that onnxruntime's and tokenizers' errors have in common
        raise SpeechTrouble(
            f"The speech model {path.resolve()} is damaged or half downloaded. "
            "Delete that file, and get it again."
        ) from None


def _in_folder(folder: Path, repository: str, name: str) -> Path:
    """At any depth, so that the hub's layout and a flat one both do."""
    found = (
        Path(parent, Path(name).name)
        for parent, _, files in os.walk(folder, followlinks=True)
        if Path(name).name in files
    )
    if path := next(found, None):
        return path
    raise SpeechTrouble(
        f"{folder} has no {Path(name).name}. Put there the file {name} from "
        f"huggingface.co/{repository}, or name no folder to have it downloaded."
    )


def _cached(repository: str, revision: str, name: str) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    # A download would ask the hub for news at every start, and nothing is to leave the house.
    if isinstance(path := try_to_load_from_cache(repository, name, revision=revision), str):
        return Path(path)
    print(f"Downloading {Path(name).name}, this once.", file=sys.stderr)
    try:
        return Path(hf_hub_download(repository, name, revision=revision))
    except Exception as error:  # the hub passes on those of its HTTP client, whichever that is
        raise SpeechTrouble(
            f"The speech model {name} could not be downloaded from huggingface.co/{repository} "
            f"({type(error).__name__}). Check the connection and the free disk space, and run "
            "this again. Or give --models a folder that holds the models."
        ) from None
