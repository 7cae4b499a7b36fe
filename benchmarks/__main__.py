"""Run every benchmark, or those named: `python -m benchmarks printing`."""

import subprocess
import sys

from benchmarks.harness import ROOT

everything = [
    path.stem
    for path in sorted((ROOT / "benchmarks").glob("[a-z]*.py"))
    if "\ndef main(" in path.read_text()
]
for name in sys.argv[1:] or everything:
    print(f"\n{name}", flush=True)
    # Each in its own process, as some set Django up on a data folder of their own.
    command = f"from benchmarks.{name} import main; main()"
    subprocess.run([sys.executable, "-c", command], cwd=ROOT, check=True)
