"""The garbage collector's pace, in the processes that are ours: the command's and its workers'."""

import atexit
import gc


def collect_seldom() -> None:
    """A full collection walks every loaded library. Python makes one every so often, and several at exit."""
    gc.set_threshold(5_000, 10, 50)
    atexit.register(gc.freeze)
