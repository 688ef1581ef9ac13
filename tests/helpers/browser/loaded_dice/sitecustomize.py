"""With this folder on `PYTHONPATH`, a `tablee serve` process rolls `LOADED_FACES`, in a loop."""

import itertools
import os

from app.live.chance import SecretChance

faces = itertools.cycle(map(int, os.environ["LOADED_FACES"].split()))
SecretChance.below = lambda _self, _size: next(faces) - 1
