"""The screens outside a round."""
