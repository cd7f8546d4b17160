"""What both HTTP servers need, so that no client can hold up another. It knows no game."""
