"""The screens, a folder for each group. None imports another: each asks for a route."""
