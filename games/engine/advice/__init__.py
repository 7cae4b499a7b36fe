"""What a good player would do. Advice sees only what its own seat can see."""
