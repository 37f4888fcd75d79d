"""Opens a file that may be compressed or inside an archive, as a stream. Its first bytes tell which, not its name."""

import lzma
import zipfile
import zlib
from collections.abc import Generator, Iterator, Mapping
from compression import zstd
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import BinaryIO, cast

lazy import indexed_bzip2
lazy from xopen import xopen

from catscout.errors import DumpError
lazy from catscout.pages.seven_zip import open_seven_zip

# What the decompressors raise on a file that is cut off or corrupt.
_DAMAGE = (EOFError, OSError, ValueError, RuntimeError, zlib.error, lzma.LZMAError, zstd.ZstdError, zipfile.BadZipFile)
_LONGEST_ZSTD_WINDOW = 31  # wikiteam compresses with --long=31, which readers refuse by default
_BLOCK = 2**18


def read_blocks(path: Path) -> Generator[bytes]:
    """The file's content, decompressed. Of an archive, that of its largest XML file."""
    try:
        with _open(path) as file:
            while block := file.read(_BLOCK):
                yield block
    except (FileNotFoundError, IsADirectoryError, NotADirectoryError, PermissionError) as error:
        raise DumpError(f"cannot read {path}: {error.strerror}") from error
    except _DAMAGE as error:
        raise DumpError(f"{path} is cut off or corrupt: {' '.join(str(error).split())}") from error


def _open(path: Path) -> AbstractContextManager[BinaryIO]:
    if path.exists() and not path.is_file() and not path.is_dir():
        raise DumpError(f"{path} is a pipe or a device, but a dump is read more than once; give a file")
    with path.open("rb") as file:
        start = file.read(6)
    if start.startswith(b"BZh"):  # several times faster than the standard library
        return cast(BinaryIO, indexed_bzip2.open(str(path), parallelization=1))
    if start.startswith(b"\x28\xb5\x2f\xfd"):
        options = {zstd.DecompressionParameter.window_log_max.value: _LONGEST_ZSTD_WINDOW}
        return cast(BinaryIO, zstd.open(path, options=options))
    if start.startswith(b"7z\xbc\xaf"):
        return open_seven_zip(path, lambda sizes: _dump_among(sizes, path))
    if start.startswith(b"PK\x03\x04"):
        return _open_zip(path)
    if start.startswith(b"\xfd7zXZ"):
        return cast(BinaryIO, lzma.open(path))
    if start.startswith(b"\x1f\x8b"):
        return xopen(path, "rb", threads=0, format="gz")
    return path.open("rb")


@contextmanager
def _open_zip(path: Path) -> Iterator[BinaryIO]:
    with zipfile.ZipFile(path) as archive:
        sizes = {member.filename: member.file_size for member in archive.infolist() if not member.is_dir()}
        with archive.open(_dump_among(sizes, path)) as file:
            yield cast(BinaryIO, file)


def _dump_among(sizes: Mapping[str, int], archive: Path) -> str:
    """wikiteam packs lists, images and at times a dump without history beside the full one."""
    names = [name for name in sizes if name.lower().endswith(".xml") or len(sizes) == 1]
    if not names:
        raise DumpError(f"{archive} is not a MediaWiki dump: there is no .xml file in the archive")
    return max(names, key=sizes.__getitem__)
