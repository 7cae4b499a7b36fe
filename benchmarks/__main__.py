"""Run every benchmark, or those named: `python -m benchmarks printing`."""

import sys
from importlib import import_module

from benchmarks.harness import ROOT

everything = [
    path.stem
    for path in sorted((ROOT / "benchmarks").glob("[a-z]*.py"))
    if "\ndef main(" in path.read_text()
]
for name in sys.argv[1:] or everything:
    print(f"\n{name}")
    import_module(f"benchmarks.{name}").main()
