"""Everything that is kept for the player, and the rules for keeping it. It has no screen.

`player.Player` is the way in, and `round.Round` holds the life of a round. The stored keys are
listed in docs/formats.md.
"""
