"""Writes the folder that `ask deploy` uploads: the manifest, icons and interaction models.

lambda/skill.json holds one store listing, which every locale gets.
"""

import argparse
import json
import shutil
from pathlib import Path
from typing import Any

from chain_game.alexa.model import LOCALES

ROOT = Path(__file__).parents[2]


def manifest(privacy_url: str | None, endpoint: str | None, certificate: str) -> dict[str, Any]:
    source: dict[str, Any] = json.loads((ROOT / "lambda/skill.json").read_text(encoding="utf-8"))
    skill = source["manifest"]
    (listing,) = skill["publishingInformation"]["locales"].values()
    skill["publishingInformation"]["locales"] = dict.fromkeys(LOCALES, listing)
    if privacy_url:
        policy = {"privacyPolicyUrl": privacy_url}
        skill["privacyAndCompliance"]["locales"] = dict.fromkeys(LOCALES, policy)
    if endpoint:
        skill["apis"]["custom"]["endpoint"] = {"uri": endpoint, "sslCertificateType": certificate}
    return source


def _https(url: str) -> str:
    if not url.startswith("https://"):
        raise argparse.ArgumentTypeError("it must begin with https://")
    return url


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "build/skill-package")
    parser.add_argument("--privacy-url", type=_https, help="where you publish docs/privacy.md")
    parser.add_argument("--endpoint", type=_https, help="your own server, in place of Lambda")
    parser.add_argument(
        "--certificate",
        choices=("Trusted", "Wildcard"),
        default="Trusted",
        help="the kind of TLS certificate that the endpoint has",
    )
    arguments = parser.parse_args()

    out = arguments.out
    shutil.copytree(
        ROOT / "interaction_model", out / "interactionModels/custom", dirs_exist_ok=True
    )
    shutil.copytree(ROOT / "lambda/icons", out / "assets/images", dirs_exist_ok=True)
    skill = manifest(arguments.privacy_url, arguments.endpoint, arguments.certificate)
    (out / "skill.json").write_text(json.dumps(skill, indent=2) + "\n", encoding="utf-8")
    print(f"Wrote {out}")
    if not arguments.privacy_url:
        print("It has no privacy policy URL. Your own Echo needs none, but the store does.")


if __name__ == "__main__":
    main()
