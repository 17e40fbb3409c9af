"""What one player sends another: creations, replays and challenges. See docs/formats.md."""
