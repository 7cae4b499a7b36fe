"""One module a game, named for its slug. Each ends with the `RULES` that it offers."""
