"""The project's tools. Run one from the repository's root: python -m tools.puzzles.find"""
