"""Python's garbage collector is kept out of the program's start here.

Imports make many objects that live until the end, and no garbage. So the collector is paused while
they run, and what they made is then frozen, which keeps every later collection short.
"""

import gc


def pause() -> None:
    gc.disable()


def resume() -> None:
    gc.freeze()
    gc.enable()
