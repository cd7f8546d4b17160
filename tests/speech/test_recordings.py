"""Reading a recording, which needs no model."""

import os
import threading
from io import BytesIO

import numpy as np
import pytest
import soundfile

from chain_game.speech.audio import RATE, read_recording
from chain_game.speech.trouble import SpeechTrouble


def tone(seconds=1):
    return 0.3 * np.sin(np.arange(seconds * RATE) / 6)


def encoded(samples, format):
    file = BytesIO()
    soundfile.write(file, samples, RATE, format=format)
    return file.getvalue()


def streamed_flac(samples):
    """As an encoder writes it to a pipe, with zeros for the length and the checksum."""
    flac = bytearray(encoded(samples, "FLAC"))
    flac[21] &= 0xF0
    flac[22:42] = bytes(20)
    return flac


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "answer").write_bytes(content)
        return read_recording(tmp_path / "answer")

    return read


@pytest.mark.parametrize("channels", [1, 2])
def test_a_flac_that_gives_no_length_is_read(read, channels):
    samples = read(streamed_flac(np.stack([tone()] * channels, axis=1)))
    assert samples == pytest.approx(tone(), abs=0.001)


def test_a_flac_that_gives_no_length_may_still_be_too_long(read):
    assert len(read(streamed_flac(tone(30)))) == 30 * RATE
    with pytest.raises(SpeechTrouble, match="too long"):
        read(streamed_flac(tone(31)))


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
@pytest.mark.parametrize("format", ["WAV", "FLAC", "OGG", "MP3"])
def test_a_recording_is_read_from_a_pipe(tmp_path, format):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    threading.Thread(target=pipe.write_bytes, args=[encoded(tone(), format)], daemon=True).start()
    assert read_recording(pipe) == pytest.approx(tone(), abs=0.1)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\0\0\0\x1cftypM4A \0\0\2\0M4A isomiso2" + bytes(200), "M4A.*ffmpeg"),
        (b"\x1a\x45\xdf\xa3\x9f\x42\x86\x81\x01\x42\x82\x84webm" + bytes(200), "WebM.*ffmpeg"),
        (b"", "is empty"),
        (b"fire truck\n" * 20, "not a recording"),
        (b"OggS" + bytes(200), "damaged"),
        (encoded(tone(0), "WAV"), "holds no sound"),
    ],
    ids=["m4a", "webm", "empty", "text", "damaged", "no sound"],
)
def test_what_cannot_be_read_is_refused_with_the_true_cause(read, content, cause):
    with pytest.raises(SpeechTrouble, match=cause):
        read(content)
