"""Watching a game that is played by a recording, a bot or another program."""
