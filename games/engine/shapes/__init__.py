"""What several games share. Most are built from turns.py; the rest each serve one family."""
