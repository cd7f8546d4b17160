"""Builds what goes to Amazon: the zip, the skill package, its models and its icons."""
