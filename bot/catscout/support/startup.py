"""Keeps a command from spending its time on what the interpreter and the libraries do by default."""

import gc
import sys
from importlib import import_module
from importlib.util import LazyLoader, find_spec, module_from_spec

from catscout.support.memory import reuse_memory

_NEW_OBJECTS_BETWEEN_COLLECTIONS = 50_000  # few of ours form cycles, and Python's default is 2,000
_NUMPY_EXTRAS = ("f2py", "testing", "ma", "polynomial", "random", "fft", "char", "strings", "ctypeslib")


def prepare_process() -> None:
    """For one that ends with its work. A service collects garbage as often as usual, to keep its memory flat."""
    gc.set_threshold(_NEW_OBJECTS_BETWEEN_COLLECTIONS)
    _put_off_numpy_extras()
    reuse_memory()


def _put_off_numpy_extras() -> None:
    """SciPy fetches each name in NumPy, which loads all its subpackages. They now load when they are first used."""
    for name in _NUMPY_EXTRAS:
        spec = find_spec(f"numpy.{name}")
        if spec and spec.loader and spec.name not in sys.modules:
            spec.loader = LazyLoader(spec.loader)
            module = sys.modules[spec.name] = module_from_spec(spec)
            spec.loader.exec_module(module)
            setattr(sys.modules["numpy"], name, module)


def load_bare_lightgbm() -> None:
    """Without its interface to scikit-learn, which we do not use and which makes the import take 15 times as long."""
    if "sklearn" not in sys.modules:
        sys.modules["sklearn"] = None  # type: ignore[assignment]  # Python's mark for a module that is not there
        try:
            import_module("lightgbm")
        finally:
            del sys.modules["sklearn"]
