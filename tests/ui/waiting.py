"""Pilot waits after each key until the processor looks idle, which takes 40 ms at least and proves
nothing on a busy machine. `settle` takes its place, and waits for the app's own work.
"""

import asyncio
from weakref import WeakSet

import textual.app
import textual.pilot
from textual._context import active_app

_MOST_TURNS = 2000  # Of the loop; an app that is never idle still gets its next key.
_PATIENCE = 3  # Seconds, for a thread that a test may be holding up on purpose.
_in_threads = WeakSet()


async def settle(*_):
    """Return when the loop is idle, the screen is painted and no thread owes a result."""
    loop, app = asyncio.get_running_loop(), active_app.get()
    for _ in range(_MOST_TURNS):
        await asyncio.sleep(0)
        if loop._ready:
            continue
        if app._resize_timer:
            await asyncio.sleep(0.005)
        elif app.screen_stack and app.screen._update_timer._active.is_set():
            app.screen._on_timer_update()
        elif owed := {each for each in _in_threads if each.get_loop() is loop and not each.done()}:
            done, _ = await asyncio.wait(owed, timeout=_PATIENCE, return_when="FIRST_COMPLETED")
            _in_threads.difference_update(done or owed)
        else:
            return


def install():
    run_in_executor = asyncio.BaseEventLoop.run_in_executor

    def tracked(loop, executor, *call):
        future = run_in_executor(loop, executor, *call)
        if executor is None:  # The others run for as long as a guest stays.
            _in_threads.add(future)
        return future

    asyncio.BaseEventLoop.run_in_executor = tracked
    textual.app.wait_for_idle = textual.pilot.wait_for_idle = settle
