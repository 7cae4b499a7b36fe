"""Starting a match, joining it, and each move in it."""
