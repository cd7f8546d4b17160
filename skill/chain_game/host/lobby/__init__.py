"""Before and between games: choosing one, hearing who is playing, and going back to one."""
