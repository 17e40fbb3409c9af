"""The Python half of the page. Only text, numbers and files cross to the scripts."""
