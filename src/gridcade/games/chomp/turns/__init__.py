"""Chomp by turns, for lessons on search and learning. docs/turns.md gives the rules."""
