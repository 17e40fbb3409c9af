"""The two thin platforms. Nothing else knows pygame or JavaScript."""
