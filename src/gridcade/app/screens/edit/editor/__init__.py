"""The editor, written once. Each game brings its `Workshop`."""
