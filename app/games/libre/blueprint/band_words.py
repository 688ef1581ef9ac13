"""Whether a band's own words say that it is a success, for a file that does not."""

import re
from functools import lru_cache

from app.dice.spelling import plain_name

FAILURE = re.compile(r"\b(fail(s|ed|ure)?|fumbled?|botch(ed)?|echec|echoue|maladresse|fiasco)\b")
SUCCESS = re.compile(r"\b(success|succeeds|succes|reussi[et]?|reussite)\b")
MISS = re.compile(r"\b(miss(es|ed)?|ratee?|manquee?)\b")
HIT = re.compile(r"\b(hits?|touchee?)\b")


@lru_cache(maxsize=1024)
def says_success(words: str, is_the_actors: bool) -> bool | None:
    """On a target's roll, a hit or a miss may be the attacker's, so it says nothing."""
    plain = plain_name(words).replace("_", " ")
    if FAILURE.search(plain) or (is_the_actors and MISS.search(plain)):
        return False
    return True if SUCCESS.search(plain) or (is_the_actors and HIT.search(plain)) else None
