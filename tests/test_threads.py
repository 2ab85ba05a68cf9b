"""Jobs that are shared among threads come back in order, and can be interrupted."""

import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from generator.workers.threads import map_in_threads


def test_results_come_in_the_order_of_their_jobs():
    def slowest_first(number):
        time.sleep(0.15 if number == 0 else 0)
        return number * number

    with ThreadPoolExecutor(3) as threads:
        assert list(map_in_threads(threads, slowest_first, range(4))) == [0, 1, 4, 9]


def test_a_signal_that_lands_on_another_thread_ends_the_wait():
    released = threading.Event()
    gave_up = threading.Event()

    def signal_this_thread(_):
        time.sleep(0.1)
        signal.pthread_kill(threading.get_ident(), signal.SIGUSR1)
        if not released.wait(5):
            gave_up.set()

    earlier = signal.signal(signal.SIGUSR1, signal.default_int_handler)
    try:
        with ThreadPoolExecutor(1) as threads:
            with pytest.raises(KeyboardInterrupt):
                list(map_in_threads(threads, signal_this_thread, [0]))
            released.set()
    finally:
        signal.signal(signal.SIGUSR1, earlier)
    assert not gave_up.is_set()
