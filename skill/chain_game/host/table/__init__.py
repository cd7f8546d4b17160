"""What every game shares: the lobby, house rules, questions, undo and leaving."""
