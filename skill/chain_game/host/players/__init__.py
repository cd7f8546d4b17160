"""Who is playing: their names and their seats."""
