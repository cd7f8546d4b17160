"""Sound as the ears take it: one channel of floats, 16,000 a second."""

import re
from io import BytesIO
from itertools import islice
from pathlib import Path

import miniaudio
import numpy as np
import numpy.typing as npt
import soundfile
import soxr

from chain_game.speech.trouble import SpeechTrouble

Samples = npt.NDArray[np.float32]

RATE = 16_000
LONGEST_RECORDING = 30  # seconds

_FULL_SCALE = 32_767
_MOST_CHANNELS = 8
_HIGHEST_RATE = 192_000
_MOST_BYTES = (LONGEST_RECORDING + 1) * _HIGHEST_RATE * _MOST_CHANNELS * 8
_UNKNOWN_LENGTH = 2**63 - 1
_UNKNOWN_FORMAT = 1  # libsndfile's code
_BLOCK = 1024  # frames
_SAVE_AGAIN = "Save it again as WAV, FLAC, Ogg or MP3"
# What phones and browsers record, and neither library decodes.
_OTHER_FORMATS = {
    rb"(?s)....ftyp": "M4A or MP4",
    rb"\x1a\x45\xdf\xa3": "WebM or Matroska",
    rb"\xff[\xf0\xf1\xf8\xf9]": "AAC",
    rb"#!AMR": "AMR",
    rb"\x30\x26\xb2\x75": "WMA",
}


def silence(seconds: float, rate: int = RATE) -> Samples:
    return np.zeros(round(seconds * rate), np.float32)


def resampled(samples: Samples, rate: float, to: float = RATE) -> Samples:
    converted: Samples = soxr.resample(samples, rate, to)
    return converted


def from_pcm(pcm: bytes) -> Samples:
    return np.frombuffer(pcm, "<i2").astype(np.float32) / np.float32(_FULL_SCALE)


def as_pcm(samples: Samples) -> bytes:
    return (np.clip(samples, -1, 1) * _FULL_SCALE).astype("<i2").tobytes()


def read_recording(path: Path) -> Samples:
    try:
        with path.open("rb") as file:
            saved = file.read(_MOST_BYTES)  # whole, since a decoder cannot seek in a pipe
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise SpeechTrouble(f"{path}: the file cannot be read: {cause}. Check its name.") from None
    try:
        with soundfile.SoundFile(BytesIO(saved)) as recording:
            rate = recording.samplerate
            if rate > _HIGHEST_RATE or recording.channels > _MOST_CHANNELS:
                raise SpeechTrouble(
                    f"{path}: a recording may have up to {_MOST_CHANNELS} channels, at up to "
                    f"{_HIGHEST_RATE:,} Hz. Convert it, and try again."
                )
            samples = _decoded(recording, saved, LONGEST_RECORDING * rate + 1)
    except (soundfile.SoundFileError, miniaudio.MiniaudioError) as error:
        raise SpeechTrouble(f"{path}: {_why_unread(saved, error)}.") from None
    if not len(samples) or not np.isfinite(samples).all():
        fault = "is damaged" if len(samples) else "holds no sound, or was not finished"
        raise SpeechTrouble(f"{path}: the recording {fault}. {_SAVE_AGAIN}.")
    if len(samples) > LONGEST_RECORDING * rate:
        raise SpeechTrouble(
            f"{path}: the recording is too long. Cut it to {LONGEST_RECORDING} seconds or less."
        )
    return resampled(_mixed(samples), rate)


def _mixed(channels: Samples) -> Samples:
    """A channel that is wired backwards would cancel the others, so it is turned over."""
    centred = channels - channels.mean(axis=0)
    alike = centred.T @ centred
    mixed: Samples = np.where(alike[alike.diagonal().argmax()] < 0, -channels, channels).mean(1)
    return mixed


def _decoded(recording: soundfile.SoundFile, saved: bytes, most_frames: int) -> Samples:
    """A column for each channel."""
    if recording.format != "FLAC" or recording.frames != _UNKNOWN_LENGTH:
        return np.asarray(recording.read(most_frames, "float32", always_2d=True), np.float32)
    # An encoder that writes to a pipe cannot go back to fill in the length, which soundfile needs.
    channels, rate = recording.channels, recording.samplerate
    blocks = miniaudio.stream_memory(saved, miniaudio.SampleFormat.FLOAT32, channels, rate, _BLOCK)
    decoded = b"".join(islice(blocks, most_frames // _BLOCK + 1))
    return np.frombuffer(decoded, np.float32).reshape(-1, channels)


def _why_unread(saved: bytes, error: Exception) -> str:
    if not saved:
        return f"the file is empty. {_SAVE_AGAIN}"
    for start, name in _OTHER_FORMATS.items():
        if re.match(start, saved):
            return (
                f"this is {name}, a format that cannot be read. {_SAVE_AGAIN}, "
                "or convert it with: ffmpeg -i FILE recording.wav"
            )
    if getattr(error, "code", None) == _UNKNOWN_FORMAT:
        return f"this is not a recording in any format that can be read. {_SAVE_AGAIN}"
    return f"the recording is damaged, or compressed in a way that cannot be read. {_SAVE_AGAIN}"
