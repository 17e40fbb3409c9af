"""How Match-3 looks, sounds and is played."""
