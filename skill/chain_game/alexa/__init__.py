"""The skill as Alexa sees it: handlers, SSML, screens and the interaction model."""

import warnings

# uv leaves libraries to be compiled at first use, and the SDK's docstrings have bad escapes.
warnings.filterwarnings("ignore", "invalid escape|.* is an invalid escape", module=".*ask_sdk")
