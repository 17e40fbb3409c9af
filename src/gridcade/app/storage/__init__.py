"""What is kept for the player, on top of the platform's `Store`. See docs/formats.md."""
