"""Making a level, a mine field or a maze, and trying it."""
