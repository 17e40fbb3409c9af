"""What every screen with a board is made of: its layout, its panels and its running game."""
