"""Ears and a voice that run on the family's own machine. Knows no game's rules.

Every module here but `platforms`, `sounds` and `trouble` needs the extra `voice`.
"""

import os

# onnxruntime reports to its maker unless this is set before it is first imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
