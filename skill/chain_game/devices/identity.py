"""The ids that a stand-in sends in place of Amazon's."""

LOCAL_SKILL_ID = "amzn1.ask.skill.local"


def local_user_id(name: str) -> str:
    return f"amzn1.ask.account.local.{name}"
