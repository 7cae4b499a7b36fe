"""How nearly a search spells a name, forgiving slips, plurals and spelling by ear."""

import re
from difflib import SequenceMatcher

from games.text.search import fold, without_filler

CLOSE = 0.8
ONE_SLIP = 0.66  # what one wrong letter, or two changing places, leaves of the shortest names
SHORT = 4  # letters
STEM, LONGEST_ENDING = 5, 3  # letters, so that "mexican" is close to "Mexico"
PART_OF_A_NAME = 0.9  # so that "pigs" puts Pig before Big Pig
SAME_SOUND = str.maketrans("cqzy", "kksi")


class Spelling:
    """A name or a search, reduced to what people seldom get wrong."""

    def __init__(self, text: str) -> None:
        words = fold(text).split()
        self.telling_words = [_by_ear(word) for word in without_filler(text).split()]
        self.wholes = {_by_ear("".join(words)), "".join(self.telling_words)} - {""}

    def likeness(self, name: "Spelling") -> float:
        """From 1 for the same name down to 0 for one that is not close."""
        word_by_word = [_closest({word}, set(name.telling_words)) for word in self.telling_words]
        weakest_word = min(word_by_word, default=0)
        as_a_part = PART_OF_A_NAME * weakest_word if weakest_word >= CLOSE else 0
        return max(self.likeness_as_a_whole(name), as_a_part)

    def likeness_as_a_whole(self, name: "Spelling") -> float:
        return _closest(self.wholes, name.wholes)


def _by_ear(word: str) -> str:
    sounded = word.replace("ph", "f").translate(SAME_SOUND)
    undoubled = re.sub(r"([a-z])\1+", r"\1", sounded)
    return undoubled.removesuffix("s") if len(undoubled) > 3 else undoubled


def _closest(typed: set[str], known: set[str]) -> float:
    return max((_closeness(first, second) for first in typed for second in known), default=0)


def _closeness(typed: str, known: str) -> float:
    if typed == known:
        return 1
    if min(len(typed), len(known)) < 3 or typed.isdigit():
        return 0
    is_short_and_alike = len(typed) == len(known) <= SHORT and typed[0] == known[0]
    enough = ONE_SLIP if is_short_and_alike or sorted(typed) == sorted(known) else CLOSE
    matcher = SequenceMatcher(None, typed, known)
    if matcher.real_quick_ratio() >= enough and matcher.ratio() >= enough:
        return matcher.ratio()
    stem = max(STEM, len(typed) - LONGEST_ENDING, len(known) - LONGEST_ENDING)
    return CLOSE if typed[:stem] == known[:stem] else 0
