"""The review of a game of Chomp: its judge, and what the judge works with."""
