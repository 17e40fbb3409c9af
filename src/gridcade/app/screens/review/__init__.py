"""Learning from a game: its review, and trying a moment of it again."""
