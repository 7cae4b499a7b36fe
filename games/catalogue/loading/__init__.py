"""Reads and checks fixtures/games/, and syncs it into the database."""
