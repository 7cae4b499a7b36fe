"""How text is folded so that search forgives case, accents and punctuation."""

import re
import unicodedata


def fold(text: str) -> str:
    """Plain lower-case words: "Liar's Dice!" gives "liars dice" and "10,000" gives "10000"."""
    plain = re.sub(r"['’‘`´ʼ]|(?<=\d)[,.](?=\d{3})", "", text.replace("&", " and "))
    # A letter at a time, as sorting a long run of accents is slow, and they are about to go.
    letters = "".join(unicodedata.normalize("NFKD", letter) for letter in plain.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", bare))


def squash(text: str) -> str:
    """Folded without spaces, so that "knockout" and "4-2-1" meet "Knock Out" and "421"."""
    return fold(text).replace(" ", "")


def has_words(text: str, query: str) -> bool:
    """Whether each word of the query starts a word of the text."""
    folded = f" {fold(text)}"
    return all(f" {word}" in folded for word in fold(query).split())


def is_mentioned(query: str, search_index: str) -> bool:
    """Whether each word starts a word of the index, or the whole query is one of its names."""
    words = fold(query).split()
    if not words:
        return False
    return all(f" {word}" in search_index for word in words) or f" {squash(query)} " in search_index
