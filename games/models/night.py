"""A planned night."""
