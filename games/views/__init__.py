"""The pages. They mix features, so they stand above them all."""
