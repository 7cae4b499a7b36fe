"""Middleware, and the pages that belong to no one feature."""
