"""Print options, progress and the PDF."""
