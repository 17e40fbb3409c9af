"""The records screen, and its sections."""
