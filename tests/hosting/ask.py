"""A stand-in for `ask deploy`, with the steps of ASK CLI 2.30 in their order. It sends nothing."""

import json
import sys
from pathlib import Path

ARN = "arn:aws:lambda:us-east-1:123456789012:function:skill"


def deploy(options):
    profile = json.loads(Path("ask-resources.json").read_text())["profiles"]["default"]
    package = Path(profile["skillMetadata"]["src"])
    sent = {"manifest": json.loads((package / "skill.json").read_text())["manifest"], "code": None}
    if options != ["--target", "skill-metadata"]:
        code = Path(profile["code"]["default"]["src"])
        sent["code"] = {str(it.relative_to(code)): it.stat().st_mode for it in code.rglob("*")}
        stack = {"outputs": [{"OutputKey": "SkillEndpoint", "OutputValue": ARN}]}
        deployer = {profile["skillInfrastructure"]["type"]: {"deployState": {"default": stack}}}
        states = {"profiles": {"default": {"skillInfrastructure": deployer}}}
        Path(".ask/ask-states.json").write_text(json.dumps(states))
    Path("sent.json").write_text(json.dumps(sent))


if __name__ == "__main__":
    deploy(sys.argv[2:])
