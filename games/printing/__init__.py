"""PDFs of games. `layout` decides what goes on each page, and `pdf` makes the file."""
