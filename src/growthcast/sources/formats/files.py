"""Opens a file as what its bytes say it is, whatever its name, inside a zip or gzip too."""

import gzip
import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import IO, Literal, cast

import charset_normalizer

from growthcast.errors import InputError

Kind = Literal["text", "workbook", "parquet", "stata", "html", "empty", "other"]

MAX_TABLE_BYTES = 2**30
# Real tables pack 3 to 30 times; small files may pack as well as they like.
MAX_PACKING_RATIO = 200
SMALL_BYTES = 50 * 2**20
HEAD_BYTES = 2**18
GZIP_MARK = b"\x1f\x8b"
# Parsing fills every core, while unpacking, hashing and tidying use one, so a second file takes
# up the slack. A third would only add memory.
FILES_AT_ONCE = 2

_DAMAGE = (EOFError, zlib.error, gzip.BadGzipFile, zipfile.BadZipFile, NotImplementedError)
_WORKBOOK_MEMBERS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}


@dataclass(frozen=True)
class Part:
    """A file's content, or one member of a zip."""

    path: Path
    member: str | None = None

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        with _naming_damage(self.path), self.path.open("rb") as stream:
            if self.member is not None:
                with zipfile.ZipFile(stream) as archive, archive.open(self.member) as member:
                    yield member
            elif stream.peek(2)[:2] == GZIP_MARK:
                yield cast(IO[bytes], gzip.GzipFile(fileobj=stream))
            else:
                yield stream

    def head(self) -> bytes:
        with self.open() as stream:
            return stream.read(HEAD_BYTES)

    def read(self) -> bytes:
        """The unpacked bytes, refused as soon as they pass a size limit."""
        content = io.BytesIO()
        with self.open() as stream:
            while chunk := stream.read(2**24):
                content.write(chunk)
                _refuse_bomb(self.path, content.tell())
                if content.tell() > MAX_TABLE_BYTES:
                    raise InputError(
                        f"{self.path.name}: it holds more than {MAX_TABLE_BYTES // 2**20:,} MB, "
                        "the limit for one table. Keep only the rows you need, or save as Parquet."
                    )
        return content.getvalue()

    def seekable(self) -> Path | io.BytesIO:
        """The file itself unless it is packed, so that a large one need not fit in memory."""
        with self.open() as stream:
            is_packed = not isinstance(stream, io.BufferedReader)
        return io.BytesIO(self.read()) if is_packed else self.path

    def workbook_bytes(self) -> io.BytesIO:
        """A workbook is itself a zip, so it gets the same check on what it unpacks to."""
        content = io.BytesIO(self.read())
        if content.read(2) == b"PK":
            with _naming_damage(self.path), zipfile.ZipFile(content) as archive:
                _refuse_bomb(self.path, sum(member.file_size for member in archive.infolist()))
        content.seek(0)
        return content


def parts_of(path: Path) -> list[Part]:
    with _naming_damage(path), path.open("rb") as stream:
        if stream.read(4) not in (b"PK\x03\x04", b"PK\x05\x06"):
            return [Part(path)]
        with zipfile.ZipFile(stream) as archive:
            members = archive.infolist()
    _refuse_bomb(path, sum(member.file_size for member in members))
    if any(member.flag_bits & 1 for member in members):
        raise InputError(f"{path.name}: the zip needs a password. Unpack it first.")
    names = sorted(member.filename for member in members if not member.is_dir())
    if _WORKBOOK_MEMBERS.intersection(names):
        return [Part(path)]
    return [Part(path, name) for name in names if not is_hidden(PurePosixPath(name))]


def names_of(path: Path) -> str:
    """The file's name, and the names that its content had when it was packed."""
    with path.open("rb") as stream:
        head = stream.read(300)
    has_gzip_name = head.startswith(b"\x1f\x8b\x08\x08")
    packed = [head[10:].partition(b"\0")[0].decode("latin-1")] if has_gzip_name else []
    return " ".join([path.name, *packed, *(part.member or "" for part in parts_of(path))]).lower()


def is_plain_text(path: Path) -> bool:
    with path.open("rb") as stream:
        head = stream.read(HEAD_BYTES)
    return not head.startswith(GZIP_MARK) and kind_of(head) == "text"


def is_hidden(relative: PurePosixPath | Path) -> bool:
    """Dot files, Office's lock files and the folders that operating systems leave behind."""
    return any(part.startswith((".", "~$", "__MACOSX")) for part in relative.parts)


def kind_of(head: bytes) -> Kind:
    if head.startswith(b"PAR1"):
        return "parquet"
    if head.startswith(b"<stata_dta>") or (head[:1] in b"qrs" and head[1:4] == b"\x02\x01\x00"):
        return "stata"
    if head.startswith((b"\xd0\xcf\x11\xe0", b"PK\x03\x04")):
        return "workbook"
    if b"\0" * 4 in head[:4096].rstrip(b"\0"):
        return "other"
    text = decode(head[:4096]).strip()
    if not text:
        return "empty"
    if text.startswith("<"):
        return "html"
    unprintable = sum(character < " " and character not in "\t\r\n" for character in text)
    return "other" if text.startswith("%PDF") or unprintable > len(text) / 50 else "text"


def decode(content: bytes) -> str:
    """Text with Unix line ends and no byte-order mark."""
    sample = content[:HEAD_BYTES]
    if sample.count(0) > len(sample) / 10:
        candidates = ["utf_16", "utf_16_le", "utf_16_be"]
    else:
        candidates = ["utf_8", "cp1252"]
        sample = sample[: sample.rfind(b"\n") + 1] if len(content) >= 4096 else sample
    matches = charset_normalizer.from_bytes(sample, cp_isolation=candidates, threshold=1)
    # Text is almost never valid UTF-8 by accident, so that reading wins even if another looks
    # tidier.
    match = next((match for match in matches if match.encoding == "utf_8"), matches.best())
    text = io.TextIOWrapper(io.BytesIO(content), match.encoding if match else "cp1252", "replace")
    return text.read().lstrip("\ufeff").replace("\0", "").rstrip("\x1a")


def _refuse_bomb(path: Path, unpacked_bytes: int) -> None:
    if unpacked_bytes > max(SMALL_BYTES, MAX_PACKING_RATIO * path.stat().st_size):
        raise InputError(
            f"{path.name}: it unpacks to more than {MAX_PACKING_RATIO} times its size, "
            "which no real table does. Remove it from the data folder."
        )


@contextmanager
def _naming_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise damaged(path, str(error)) from error
    except OSError as error:
        raise InputError(f"{path.name}: it can't be opened ({error.strerror}).") from error


def damaged(path: Path, cause: str) -> InputError:
    return InputError(
        f"{path.name}: the file is cut short or damaged ({cause}). Download or save it again."
    )
