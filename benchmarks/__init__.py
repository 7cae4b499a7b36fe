"""Speed, measured over HTTP on loopback. `make bench` runs them all."""
