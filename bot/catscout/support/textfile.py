"""Text files as people save them."""

from pathlib import Path

from charset_normalizer import from_path

from catscout.errors import CatscoutError

MAX_BYTES = 32 * 2**20


def read_text(path: Path) -> str:
    """The file's text, whatever its encoding, without a byte-order mark and with plain line ends."""
    if not path.is_file():
        raise CatscoutError(_why_no_file(path))
    if path.stat().st_size > MAX_BYTES:
        raise CatscoutError(f"{path} is larger than {MAX_BYTES // 2**20} MiB")
    # Guessing among all code pages misreads short files, so only those that editors on Windows write are tried.
    best = from_path(path, cp_isolation=["utf_8", "utf_16", "utf_32", "cp1252"], threshold=1).best()
    if best is None:
        raise CatscoutError(f"{path} is not a text file; save it as UTF-8")
    return str(best).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _why_no_file(path: Path) -> str:
    if path.is_dir():
        return f"{path} is a folder; name a file"
    if path == Path("-") or path.exists():
        return "standard input and pipes are not read; save the text as a file, and name that"
    return f"there is no file {path}"
