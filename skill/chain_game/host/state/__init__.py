"""What the host holds: the household's memory, and the session."""
