"""Lessons and drills: small positions in which only a move that can be proven is let through."""
