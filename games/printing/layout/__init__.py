"""What goes on each page of rules and of a score sheet."""
