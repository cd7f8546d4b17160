"""Builds the skill package and the function's code, and then runs `ask deploy`.

The code is built here, and the ASK CLI only zips it. Its own build would bundle wheels for this
machine, and it cannot run a build hook whose path has a space in it.
"""

import argparse
import shutil
import subprocess
import sys

from chain_game.alexa.settings import Settings
from chain_game.content.own_files import BadFile
from tools.deploy import build_lambda, build_skill_package, last_deployment
from tools.deploy.build_skill_package import PACKAGE, ROOT

CODE = ROOT / "build/lambda"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, parents=[build_skill_package.options()])
    choices = build_skill_package.choices_in(parser.parse_args())
    if not (ask := shutil.which("ask")):
        sys.exit("Nothing was deployed: install the ASK CLI, with `npm install --global ask-cli`.")

    build_skill_package.write(PACKAGE, choices)
    if not choices.endpoint:
        _build_code()
    last_deployment.remember(choices)
    print(f"Deploying to {choices.endpoint or 'Lambda'}", flush=True)
    only_the_package = ["--target", "skill-metadata"] if choices.endpoint else []
    return subprocess.run([ask, "deploy", *only_the_package], cwd=ROOT).returncode


def _build_code() -> None:
    if CODE.exists():
        shutil.rmtree(CODE)
    try:
        build_lambda.assemble(CODE, "x86_64", Settings.from_environment())
    except (BadFile, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Nothing was deployed: {error}")
    for path in CODE.rglob("*"):
        path.chmod(0o755 if path.is_dir() else 0o644)  # Lambda reads as another user


if __name__ == "__main__":
    sys.exit(main())
