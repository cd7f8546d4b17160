"""The skill's name. To publish under another, change it here: see docs/deploying.md."""

NAME = "The Chain Game"

INVOCATION_NAME = NAME.lower().replace("-", " ")
