"""Gridcade: Match-3, Minesweeper and Chomp, on the desktop and in the browser."""

__version__ = "1.0.0"
