"""Settings, the data folder and the command. The product itself is in `games`."""
