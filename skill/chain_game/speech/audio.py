"""Sound as the ears take it: one channel of floats, 16,000 a second."""

from pathlib import Path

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
        with path.open("rb") as file, soundfile.SoundFile(file) as recording:
            rate = recording.samplerate
            if rate > _HIGHEST_RATE or recording.channels > _MOST_CHANNELS:
                raise SpeechTrouble(
                    f"{path}: a recording may have up to {_MOST_CHANNELS} channels, at up to "
                    f"{_HIGHEST_RATE:,} Hz. Convert it, and try again."
                )
            samples = recording.read(LONGEST_RECORDING * rate + 1, "float32", always_2d=True)
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise SpeechTrouble(f"{path}: the file cannot be read: {cause}. Check its name.") from None
    except soundfile.SoundFileError:
        samples = silence(0)
    if not len(samples) or not np.isfinite(samples).all():
        raise SpeechTrouble(
            f"{path}: the recording is empty or damaged. Save it again as WAV, FLAC or Ogg."
        )
    if len(samples) > LONGEST_RECORDING * rate:
        raise SpeechTrouble(
            f"{path}: the recording is too long. Cut it to {LONGEST_RECORDING} seconds or less."
        )
    return resampled(samples.mean(axis=1), rate)
