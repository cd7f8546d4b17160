"""`chain-game hear`, and what goes wrong with models, recordings and devices."""

import json
import os
import socket
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import pytest
import soundfile

from chain_game.speech.audio import RATE, resampled, silence
from chain_game.speech.models import RECOGNISER
from tools.stand_ins import noises
from tools.stand_ins.room import spoken

CARD = ("--previous", "fire truck")


@pytest.fixture
def record(tmp_path):
    def record(name, sound, rate=RATE, channels=1):
        samples = spoken(sound) if isinstance(sound, str) else sound
        padded = resampled(np.concatenate([silence(0.3), samples, silence(0.3)]), RATE, rate)
        soundfile.write(tmp_path / name, np.stack([padded] * channels, axis=1), rate)
        return name

    return record


def hear(command, *rows, **how):
    return command.json("hear", lines=map(json.dumps, rows), **how)


def test_every_format_rate_and_layout_is_heard_alike(command, record):
    files = [
        record("a.wav", "Truck driver"),
        record("b.flac", "Truck driver", 44_100, channels=2),
        record("c.ogg", "Truck driver", 48_000),
    ]
    for line in hear(command, *({"audio": it, "previous": "fire truck"} for it in files)):
        assert (line["verdict"], line["combination"]) == ("accepted", "truck driver")
    assert "accepted" in command.run("hear", files[0], *CARD)[0]


def test_a_stereo_recording_with_one_channel_inverted_is_heard(command, tmp_path):
    sound = spoken("Truck driver")
    soundfile.write(tmp_path / "a.wav", np.stack([sound, -sound], axis=1), RATE)
    (line,) = hear(command, {"audio": "a.wav", "previous": "fire truck"})
    assert line["combination"] == "truck driver"


def test_what_is_no_answer_is_not_accepted(command, record):
    sounds = ["Banana truck", "Ice cream", "Where are my socks?", noises.cough(), noises.clatter()]
    files = [record(f"{place}.wav", it) for place, it in enumerate(sounds)]
    lines = hear(command, *({"audio": it, "previous": "fire truck"} for it in files))
    assert len(lines) == len(sounds)
    assert "accepted" not in [line["verdict"] for line in lines]


def test_what_is_heard_never_depends_on_the_answer(command, record):
    said = {"audio": record("a.wav", "Branch"), "above": "tree"}
    right, wrong = hear(command, said | {"answer": "branch"}, said | {"answer": "ranch"})
    assert right["heard"] == wrong["heard"]
    assert (right["verdict"], wrong["verdict"]) == ("right", "wrong")


def test_a_silent_recording_says_what_to_do(command, record):
    (line,) = hear(command, {"audio": record("a.wav", silence(2)), "previous": "fire truck"})
    assert (line["heard"], line["verdict"]) == ("", "unsure")
    assert "Record it again" in line["message"]


def test_bad_recordings_are_named_and_the_next_is_heard(command, record, tmp_path):
    (tmp_path / "damaged.ogg").write_bytes(b"OggS" + bytes(200))
    (tmp_path / "empty.wav").touch()
    advice = {
        "damaged.ogg": "Save it again",
        "empty.wav": "Save it again",
        "missing.wav": "Check its name",
        record("long.wav", silence(31)): "30 seconds",
    }
    files = [*advice, record("good.wav", "Truck driver")]
    rows = ({"audio": it, "previous": "fire truck"} for it in files)
    *errors, good = hear(command, *rows, status=1)
    for line, (name, what_to_do) in zip(errors, advice.items(), strict=True):
        assert name in line["error"] and what_to_do in line["error"]
    assert good["verdict"] == "accepted"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "models").mkdir()
    for path in RECOGNISER.files(None):
        (tmp_path / "models" / path.name).symlink_to(path)
    return tmp_path / "models"


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """Points a new process at a hub on this machine, with nothing downloaded yet."""

    def point_at(port):
        for name in [it for it in os.environ if it.startswith("HF_")]:
            monkeypatch.delenv(name)
        monkeypatch.setenv("HF_HOME", str(tmp_path / "cache"))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{port}")

    return point_at


class HalfAFile(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.send_response(200)
        for header in (("ETag", '"e"'), ("X-Repo-Commit", "a" * 40), ("Content-Length", "2000")):
            self.send_header(*header)
        self.end_headers()

    def do_GET(self):
        if "Range" in self.headers:
            return self.send_error(404)
        self.do_HEAD()
        return self.wfile.write(bytes(1000))


def test_models_are_read_from_a_folder_or_the_cache_with_no_network(
    command, record, folder, monkeypatch
):
    file = record("a.wav", "Truck driver")
    with socket.create_server(("127.0.0.1", 0)) as unanswered:
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{unanswered.getsockname()[1]}")
        assert "accepted" in command.run("hear", file, *CARD)[0]
        monkeypatch.setenv("HF_HUB_CACHE", str(command.folder / "empty"))
        assert "accepted" in command.run("hear", file, *CARD, "--models", folder)[0]
        unanswered.setblocking(False)
        with pytest.raises(BlockingIOError):
            unanswered.accept()


def test_a_half_finished_download_is_not_used(command, record, hub):
    file = record("a.wav", "Truck driver")
    with HTTPServer(("127.0.0.1", 0), HalfAFile) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        hub(server.server_port)
        for _ in range(2):
            _, complaint = command.run("hear", file, *CARD, status=2)
            assert "could not be downloaded" in complaint and "run this again" in complaint
        server.shutdown()


@pytest.mark.parametrize("name", ["encoder_model_quantized.onnx", "tokenizer.json"])
def test_a_damaged_or_missing_model_is_named(command, record, folder, name):
    asked = ("hear", record("a.wav", silence(1)), *CARD, "--models", folder)
    half = (folder / name).read_bytes()[:5000]
    (folder / name).unlink()
    assert f"has no {name}" in command.run(*asked, status=2)[1]
    (folder / name).write_bytes(half)
    assert f"{name} is damaged" in command.run(*asked, status=2)[1]


@pytest.mark.skipif(sys.platform != "linux", reason="hides the devices as Linux allows")
def test_with_no_microphone_she_says_how_else_to_play(command, monkeypatch):
    monkeypatch.setenv("PULSE_SERVER", f"unix:{command.folder}/none")
    monkeypatch.setenv("ALSA_CONFIG_PATH", os.devnull)
    _, complaint = command.run("speaker", status=2)
    assert "No microphone" in complaint and "chain-game play" in complaint
