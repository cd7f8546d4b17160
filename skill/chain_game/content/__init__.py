"""What is played with: the deck and the puzzles, or a family's own files."""
