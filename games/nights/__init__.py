"""A planned night, from its first plan to its champion."""
