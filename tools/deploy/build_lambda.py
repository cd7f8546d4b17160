"""Builds the zip for AWS Lambda's python3.13, with Linux wheels whatever machine runs this."""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from pathlib import Path

from msgspec.structs import replace

from chain_game.alexa.settings import Settings
from chain_game.content.own_files import BadFile

ROOT = Path(__file__).parents[2]
PYTHON = "3.13"

_MACHINES = {"x86_64": "x86_64", "arm64": "aarch64"}
# pip matches tags exactly: with manylinux2014 alone, it would settle for an old rapidfuzz.
_PLATFORMS = ("manylinux_2_28", "manylinux_2_17", "manylinux2014")
_NOT_FOR_LAMBDA = {
    "a2wsgi",
    "ask-sdk-webservice-support",
    "cryptography",
    "flask",
    "flask-ask-sdk",
    "ifaddr",
    "prompt-toolkit",
    "segno",
    "uvicorn",
}
_AWS_SERVICES = {"dynamodb"}


def build(out: Path, architecture: str, settings: Settings) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        assemble(Path(scratch), architecture, settings)
        _pack(Path(scratch), out)


def assemble(folder: Path, architecture: str, settings: Settings) -> None:
    """Fills a folder with what the zip holds."""
    settings.open_box()  # on Lambda, a bad file would fail every request
    _add_libraries(folder, _MACHINES[architecture])
    _add_skill(folder, settings)
    if python := lambda_python():
        _compile(folder, python)
    else:
        print(f"No python{PYTHON} on the PATH, so no bytecode: cold starts will be slower.")


def lambda_python() -> str | None:
    """An interpreter whose bytecode Lambda can load. A version manager's shim may not run."""
    is_right = f"import sys; sys.exit(not sys.version.startswith('{PYTHON}.'))"
    for python in filter(None, (sys.executable, shutil.which(f"python{PYTHON}"))):
        if subprocess.run([python, "-c", is_right], capture_output=True).returncode == 0:
            return python
    return None


def _add_libraries(folder: Path, machine: str) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = [
        requirement
        for requirement in project["dependencies"]
        if re.split(r"[^\w-]", requirement)[0] not in _NOT_FOR_LAMBDA
    ]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--no-warn-conflicts"]
    target = [f"--target={folder}", f"--python-version={PYTHON}", "--only-binary=:all:"]
    platforms = [f"--platform={platform}_{machine}" for platform in _PLATFORMS]
    subprocess.run([*pip, *target, "--implementation=cp", *platforms, *wanted], check=True)

    # Scripts and their checksums name this machine's Python, and botocore describes all of AWS.
    shutil.rmtree(folder / "bin", ignore_errors=True)
    for record in folder.glob("*.dist-info/RECORD"):
        record.unlink()
    for service in folder.glob("botocore/data/*/"):
        if service.name not in _AWS_SERVICES:
            shutil.rmtree(service)


def _add_skill(folder: Path, settings: Settings) -> None:
    unused = shutil.ignore_patterns("__pycache__", "devices", "speech", "web")
    shutil.copytree(ROOT / "skill/chain_game", folder / "chain_game", ignore=unused)
    shutil.copy(ROOT / "lambda/lambda_function.py", folder)
    shutil.copy(ROOT / "LICENSE", folder)
    for name, own_file in (("deck.txt", settings.deck), ("chains.txt", settings.chains)):
        if own_file:
            shutil.copy(own_file, folder / name)


def _compile(folder: Path, python: str) -> None:
    """Lambda cannot cache bytecode, and unzipping changes the file times that it is checked by."""
    options = ["-q", "--invalidation-mode=unchecked-hash", "-s", str(folder)]
    subprocess.run([python, "-Wignore", "-m", "compileall", *options, folder], check=True)


def _pack(folder: Path, out: Path) -> None:
    out.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(out, "w") as archive:
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            entry = zipfile.ZipInfo(path.relative_to(folder).as_posix())
            entry.external_attr = 0o100644 << 16  # Lambda reads as another user, whatever our umask
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)


def main() -> None:
    settings = Settings.from_environment()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "build/lambda.zip")
    parser.add_argument("--architecture", choices=_MACHINES, default="x86_64")
    parser.add_argument("--deck", type=Path, default=settings.deck, help="or CHAIN_GAME_DECK")
    parser.add_argument("--chains", type=Path, default=settings.chains, help="or CHAIN_GAME_CHAINS")
    arguments = parser.parse_args()

    settings = replace(settings, deck=arguments.deck, chains=arguments.chains)
    try:
        build(arguments.out, arguments.architecture, settings)
    except (BadFile, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"No zip was built: {error}")
    print(f"Wrote {arguments.out}, {arguments.out.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
