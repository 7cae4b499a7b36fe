"""The games: their models, filters, variations and wording."""
