"""What every game shares: house rules, information, waiting, undo and leaving."""
