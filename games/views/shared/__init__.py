"""What the pages of every feature use."""
