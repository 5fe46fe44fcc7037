"""Locks that `fork` waits for. A child would otherwise inherit native code that another thread is in the middle of."""

from __future__ import annotations

import os
import threading
import weakref

_registry = threading.Lock()
_all: weakref.WeakSet[threading.Lock] = weakref.WeakSet()
_held: list[threading.Lock] = []


def new_lock() -> threading.Lock:
    """A thread may hold only one of these at a time, and may make none while it does."""
    lock = threading.Lock()
    with _registry:
        _all.add(lock)
    return lock


def _acquire_all() -> None:
    _registry.acquire()
    _held.extend(_all)
    for lock in _held:
        lock.acquire()


def _release_all() -> None:
    while _held:
        _held.pop().release()
    _registry.release()


os.register_at_fork(before=_acquire_all, after_in_parent=_release_all, after_in_child=_release_all)
