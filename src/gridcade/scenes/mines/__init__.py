"""How Minesweeper looks, sounds and is played."""
