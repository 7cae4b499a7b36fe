"""Planning a night, showing it, changing it, playing its games and printing its pack."""
