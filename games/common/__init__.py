"""What every feature needs: keys, taps, rate limits and form fields."""
