"""Starting a match, and playing it on a score pad or on screen."""
