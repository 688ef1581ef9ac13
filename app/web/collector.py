"""When the server looks for garbage."""

import gc


def tune_collector() -> None:
    """A full collection holds up every table while it walks them all, and finds next to nothing."""
    gc.freeze()
    gc.set_threshold(10_000, 2, 1_000)
