"""How Chomp looks, sounds and is played."""
