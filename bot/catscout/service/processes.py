"""Lets several processes answer on one socket, since scoring holds the interpreter's lock."""

import gc
import multiprocessing
import socket
from contextlib import suppress
from threading import Thread

import uvicorn


def serve_in_processes(options: uvicorn.Config, listener: socket.socket, count: int) -> None:
    """This process is one of them. The others are forked, so they share the memory of all that it has loaded."""
    gc.freeze()  # or the collector would write to that memory, and so have it copied
    forking = multiprocessing.get_context("fork")
    for _ in range(count - 1):
        forking.Process(target=_serve_as_child, args=(options, listener), daemon=True).start()
    uvicorn.Server(options).run([listener])


def _serve_as_child(options: uvicorn.Config, listener: socket.socket) -> None:
    server = uvicorn.Server(options)
    Thread(target=_stop_with_parent, args=(server,), daemon=True).start()
    with suppress(KeyboardInterrupt):  # the parent gets it too, and says so
        server.run([listener])


def _stop_with_parent(server: uvicorn.Server) -> None:
    """A parent that is killed cannot stop its children, and they would keep the port."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    server.should_exit = True
