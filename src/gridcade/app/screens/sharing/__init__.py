"""The shelf, and sending a game or a creation to a friend."""
