"""The program around the games, written once for every game and platform."""
