"""Playing a round, and watching one again."""
