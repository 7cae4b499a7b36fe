"""Everything that a night needs on paper."""
