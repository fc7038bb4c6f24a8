"""Pictures, decks, animations and tables, drawn by the same figures as the window."""
