def write_on(match, moves):
    """Make these a pad's moves, without a request for each."""
    match.store_entered(match.enter(moves))
