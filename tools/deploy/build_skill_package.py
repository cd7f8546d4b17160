"""Writes the folder that `ask deploy` uploads: the manifest, icons and interaction models.

lambda/skill.json holds one store listing, which every locale gets, with $name for the skill's name.
"""

import argparse
import json
import shutil
import sys
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from chain_game.alexa.model import LOCALES
from chain_game.name import INVOCATION_NAME, NAME
from tools.deploy import build_models, last_deployment, naming
from tools.deploy.last_deployment import Choices

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "build/skill-package"
_LAMBDA = "lambda"


def manifest(choices: Choices, function_arn: str | None = None) -> dict[str, Any]:
    text = (ROOT / "lambda/skill.json").read_text(encoding="utf-8")
    source: dict[str, Any] = json.loads(text.replace("$name", NAME))
    skill = source["manifest"]
    (listing,) = skill["publishingInformation"]["locales"].values()
    skill["publishingInformation"]["locales"] = dict.fromkeys(LOCALES, listing)
    if choices.privacy_url:
        policy = {"privacyPolicyUrl": choices.privacy_url}
        skill["privacyAndCompliance"]["locales"] = dict.fromkeys(LOCALES, policy)
    custom = skill["apis"]["custom"]
    if choices.endpoint:
        custom["endpoint"] = {"uri": choices.endpoint, "sslCertificateType": choices.certificate}
    elif function_arn:
        custom["endpoint"] = {"uri": function_arn}
    return source


def write(out: Path, choices: Choices) -> None:
    if fault := naming.fault_in(INVOCATION_NAME):
        sys.exit(f'skill/chain_game/name.py: "{NAME}" cannot be the name of a skill: {fault}.')
    build_models.write(out / "interactionModels/custom")
    shutil.copytree(ROOT / "lambda/icons", out / "assets/images", dirs_exist_ok=True)
    skill = manifest(choices, last_deployment.function_arn())
    (out / "skill.json").write_text(json.dumps(skill, indent=2) + "\n", encoding="utf-8")
    print(f"Wrote {out}")
    if not choices.privacy_url:
        print("It has no privacy policy URL. Your own Echo needs none, but the store does.")


def options() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(add_help=False)
    parser.add_argument("--privacy-url", type=_https, help="where you publish docs/privacy.md")
    parser.add_argument(
        "--endpoint",
        type=lambda it: it if it == _LAMBDA else _https(it),
        help=f"the address of your own server, or {_LAMBDA}",
    )
    parser.add_argument(
        "--certificate",
        choices=("Trusted", "Wildcard"),
        help="the kind of TLS certificate that the endpoint has",
    )
    return parser


def choices_in(arguments: argparse.Namespace) -> Choices:
    """Whatever is not given stays as it was at the last deployment."""
    given = {it: value for it in Choices.__struct_fields__ if (value := getattr(arguments, it))}
    choices = replace(last_deployment.choices(), **given)
    return replace(choices, endpoint=None) if choices.endpoint == _LAMBDA else choices


def _https(url: str) -> str:
    if not url.startswith("https://"):
        raise argparse.ArgumentTypeError("it must begin with https://")
    return url


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, parents=[options()])
    parser.add_argument("--out", type=Path, default=PACKAGE)
    arguments = parser.parse_args()
    write(arguments.out, choices_in(arguments))


if __name__ == "__main__":
    main()
