"""A digest of how each game plays. To pin today's: `python -m tests.engine.transcripts`."""

import json
import tomllib
from hashlib import sha256
from pathlib import Path
from random import Random

from games.engine.match import replay
from games.engine.questions import Roll
from games.engine.rulebook import rules_for, slugs
from games.engine.screen.offers import value_of

PINNED = Path(__file__).with_name("transcripts.json")
CATALOGUE = Path(__file__).parents[2] / "fixtures" / "games"
IN_STORED_MATCHES = {"opening": (350, 400, 500, 1000), "three-busts": (500, 1000)}


def digest(play, head_counts):
    """Wording, advice and the order of options may all change without changing this."""
    record = []
    for players in head_counts:
        for seed in range(2):
            chance = Random(seed)

            def answer(table, question, chance=chance):
                record.append(question.seat)
                if isinstance(question, Roll):
                    return tuple(1 + int(chance.random() * 6) for _ in range(question.count))
                options = sorted(question.options, key=value_of)
                return options[int(chance.random() * len(options))]

            played = replay(play, players, then=answer)
            record.append([played.table.answers, played.table.scores, played.winners])
    return sha256(json.dumps(record).encode()).hexdigest()[:12]


def fingerprint(slug):
    rules, file = rules_for(slug), tomllib.loads((CATALOGUE / f"{slug}.toml").read_text())
    digests = {"usual": digest(rules.game(), [file["min_players"], file["max_players"]])}
    for variation in file.get("variations", ()):
        chosen = [each for each in (variation.get("needs"), variation["slug"]) if each]
        if rules.runs(chosen):
            digests[variation["slug"]] = digest(rules.game(chosen), [file["min_players"]])
        if number := variation.get("number"):
            for value in (number["least"], *IN_STORED_MATCHES.get(variation["slug"], ())):
                key = f"{variation['slug']}-{value}"
                digests[key] = digest(rules.game([key]), [file["min_players"]])
    return {"version": rules.version, "digests": digests}


if __name__ == "__main__":
    PINNED.write_text(json.dumps({slug: fingerprint(slug) for slug in slugs()}, indent=1) + "\n")
