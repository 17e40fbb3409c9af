"""Reasoning from the open numbers and the mine total. Nothing here trusts a flag."""
