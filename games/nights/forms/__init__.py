"""What the host says about a night."""
