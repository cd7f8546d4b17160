"""Installing on a family's own computer. Other platforms are only resolved for, or imitated."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import piper
import pytest
from uv import find_uv_bin

from chain_game.speech.models import RECOGNISER
from family import need_program

ROOT = Path(__file__).parents[2]
# The platform as uv names it, the version of macOS, and whether her own voice runs there.
PLATFORMS = [
    ("aarch64-apple-darwin", "14.0", True),
    ("aarch64-apple-darwin", "13.0", True),
    ("x86_64-apple-darwin", "13.0", True),
    ("x86_64-pc-windows-msvc", "", True),
    ("x86_64-manylinux_2_28", "", True),
    ("aarch64-manylinux_2_28", "", True),
    ("aarch64-apple-darwin", "12.0", False),
    ("x86_64-apple-darwin", "12.0", False),
    ("aarch64-pc-windows-msvc", "", False),
]


@pytest.mark.parametrize("python", ["3.11", "3.13"])
@pytest.mark.parametrize(("platform", "macos", "has_voice"), PLATFORMS)
def test_an_install_needs_no_compiler(platform, macos, has_voice, python):
    """An installer takes the newest release even if it has no wheel, so both must agree."""

    def resolved(*options):
        command = [
            find_uv_bin(),
            "pip",
            "compile",
            "pyproject.toml",
            "--no-header",
            "--no-annotate",
        ]
        target = ["--python", sys.executable, "--python-version", python]
        done = subprocess.run(
            [*command, *target, "--python-platform", platform, *options],
            cwd=ROOT,
            env={**os.environ, "MACOSX_DEPLOYMENT_TARGET": macos},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.split()

    extra = ["--extra=voice"] * has_voice
    from_wheels = resolved(*extra, "--only-binary=:all:")
    assert any(it.startswith("piper-tts") for it in from_wheels) is has_voice
    assert resolved(*extra) == from_wheels


class Laptop:
    """A checkout, and a PATH whose `python3` is too old."""

    def __init__(self, folder):
        self.folder = folder
        (folder / "tools").mkdir()
        (folder / "bin").mkdir()
        for name in ("Makefile", "tools/make_venv.sh"):
            shutil.copy(ROOT / name, folder / name)
        for name in ("make", "sh", "cat", "touch"):
            (folder / "bin" / name).symlink_to(need_program(name))
        self.add_old_python("bin/python3")

    def add_old_python(self, name):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(
            f'#!/bin/sh\n[ "$1" = --version ] && echo Python 3.9.6 && exit\n'
            f'exec "{sys.executable}" -c "import sys; sys.version_info = (3, 9, 6); $2"\n'
        )
        path.chmod(0o755)

    def make(self, *arguments):
        return subprocess.run(
            ["make", ".venv/.python", *arguments],
            cwd=self.folder,
            env={"PATH": str(self.folder / "bin")},
            capture_output=True,
            text=True,
        )


def test_a_newer_python_is_asked_for(tmp_path):
    laptop = Laptop(tmp_path)
    done = laptop.make()
    assert done.returncode and "3.11 or later, and python3 is Python 3.9.6" in done.stderr
    assert "PYTHON=python3 is not Python 3.11" in laptop.make("PYTHON=python3").stderr
    assert not (tmp_path / ".venv").exists()


def test_a_newer_python_is_found_and_replaces_only_a_stale_venv(tmp_path):
    laptop = Laptop(tmp_path)
    laptop.add_old_python(".venv/bin/python")
    (tmp_path / "bin/python3.12").symlink_to(sys.executable)
    assert laptop.make().returncode == 0
    assert (tmp_path / ".venv/bin/python").resolve() == Path(sys.executable).resolve()

    (tmp_path / ".venv/.python").rename(tmp_path / ".venv/installed")
    assert laptop.make().returncode == 0 and (tmp_path / ".venv/installed").exists()


def complaint(tmp_path, pretence, *arguments, **environment):
    """What a command says once `pretence` has run. The table stops where it would serve."""
    code = (
        f"import platform, sys, sysconfig\n{pretence}\n"
        "from chain_game.cli import main\nfrom chain_game.devices import browser\n"
        "browser.serve = lambda *_, **__: print('serving')\n"
        "sys.exit(main(sys.argv[1:]))"
    )
    done = subprocess.run(
        [sys.executable, "-c", code, *arguments],
        env={**os.environ, "CHAIN_GAME_HOME": str(tmp_path), **environment},
        capture_output=True,
        text=True,
    )
    assert "Traceback" not in done.stderr
    assert (done.returncode, done.stdout) == (0, "serving\n")
    assert "browser's own speech" in done.stderr
    return done.stderr


@pytest.mark.parametrize(
    ("pretence", "reason"),
    [
        ("platform.mac_ver = lambda: ('12.7.6', (), '')", "not made for macOS before version 13"),
        ("sysconfig.get_platform = lambda: 'win-arm64'", "not made for Windows on Arm"),
        ("sys.maxsize = 2**31 - 1", "not made for a 32-bit system"),
        ("platform.mac_ver = lambda: ('13.0', (), '')", 'pip install ".[voice]"'),
    ],
)
def test_without_her_voice_the_table_plays_and_says_why(tmp_path, pretence, reason):
    assert reason in complaint(tmp_path, f"sys.modules['numpy'] = None\n{pretence}", "table")


def test_a_missing_runtime_on_windows_is_not_blamed_on_the_extra(tmp_path):
    (tmp_path / "onnxruntime.py").write_text(
        "raise ImportError('DLL load failed while importing it', name='onnxruntime')"
    )
    said = complaint(tmp_path, "", "table", PYTHONPATH=str(tmp_path))
    assert "Visual C++" in said and "extra" not in said


@pytest.mark.parametrize(
    ("folder", "is_lost", "advice"),
    [("lib", True, "Install piper-tts again"), ("long" * 40, False, "a short path")],
)
def test_data_that_espeak_cannot_read_is_reported_at_the_start(tmp_path, folder, is_lost, advice):
    """This build of eSpeak takes a long path, so empty files make it fail there as others do."""
    data = tmp_path / folder / "piper/espeak-ng-data"
    data.mkdir(parents=True)
    for part in Path(piper.__file__).parent.iterdir():
        if part.name != data.name:
            (data.parent / part.name).symlink_to(part)
        elif not is_lost:
            for file in part.iterdir():
                (data / file.name).touch()
    assert advice in complaint(tmp_path, "", "table", PYTHONPATH=str(tmp_path / folder))


def test_a_newer_revision_in_the_cache_changes_nothing(tmp_path):
    cached = tmp_path / f"models--{RECOGNISER.repository.replace('/', '--')}"
    for name, path in zip(RECOGNISER.names, RECOGNISER.files(None), strict=True):
        link = cached / "snapshots" / RECOGNISER.revision / name
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(path)
    (cached / "snapshots" / ("f" * 40)).mkdir()
    (cached / "refs").mkdir()
    (cached / "refs/main").write_text("f" * 40)

    code = "from chain_game.speech.models import RECOGNISER; print(*RECOGNISER.files(None))"
    offline = {**os.environ, "HF_HUB_CACHE": str(tmp_path), "HF_HUB_OFFLINE": "1"}
    found = subprocess.check_output([sys.executable, "-c", code], env=offline, text=True)
    assert found.count(str(cached)) == len(RECOGNISER.names)
