"""One game being played, on a score pad or on screen."""
