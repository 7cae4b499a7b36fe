"""What the rules say under each caption. To pin today's: `python -m tests.engine.captions`.

Read the difference first, as a caption may have become untrue.
"""

import json
from pathlib import Path

from games.engine.rulebook import slugs
from games.engine.screen.frames import frames_for

PINNED = Path(__file__).with_name("captions.json")


def under_the_captions(slug):
    """The ending is left out. It is the computer's play, and its caption is filled in from that."""
    return {
        frame.caption: f"{' '.join(frame.news)} Scores: {frame.table.scores}"
        for frame in frames_for(slug)
        if not frame.is_ending
    }


if __name__ == "__main__":
    pins = {slug: under_the_captions(slug) for slug in slugs()}
    PINNED.write_text(json.dumps(pins, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
