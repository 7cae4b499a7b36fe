"""Stored matches rely on a game's `version` to say when its rules have changed."""

import json
from functools import partial

import pytest

from games.engine.rulebook import rules_for, slugs
from tests.engine.transcripts import PINNED, digest, fingerprint

PIN = "run `python -m tests.engine.transcripts`"


@pytest.mark.parametrize("slug", slugs())
def test_rules_do_not_change_without_a_new_version(slug):
    pinned, now = json.loads(PINNED.read_text()).get(slug), fingerprint(slug)
    if pinned and pinned["version"] == now["version"]:
        both = pinned["digests"].keys() & now["digests"].keys()
        changed = [way for way in both if pinned["digests"][way] != now["digests"][way]]
        assert not changed, f"{slug} plays differently: raise its `version`, then {PIN}"
    assert now == pinned, f"{slug} has a new version or variation: {PIN}"


def test_a_small_change_of_rules_changes_the_digest():
    play = rules_for("sevens-out").play
    assert digest(play, [2]) != digest(partial(play, target=450), [2])
