#!/usr/bin/env python
"""Django's usual entry point. The installed `gamenight` command is the same program."""

from gamenight.cli import main

if __name__ == "__main__":
    main()
