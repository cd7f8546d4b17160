"""Teaching her wordings: plain-text examples, and the command that learns from them."""
