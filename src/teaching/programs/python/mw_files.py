"""A script's standard streams and files, all in memory."""

import codecs
import io
import os
import sys
from os.path import abspath, exists, isfile
from types import SimpleNamespace

# The standard library looks in these for files of its own, such as translations.
SYSTEM_FOLDERS = ("/lib/", "/share/", "/usr/", "/etc/", "/proc/")


def as_text(buffer, newline=None):
    return io.TextIOWrapper(buffer, "utf-8", "replace", newline, write_through=True)


class StandardInput(io.BytesIO):
    name = "<stdin>"

    def fileno(self):
        return 0

    def close(self):
        """Stays open, since `sys.stdin` and each `open(0)` share it."""


class StandardOutput(io.RawIOBase):
    def __init__(self, descriptor, show):
        self.descriptor = descriptor
        self.show = show
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def fileno(self):
        return self.descriptor

    def writable(self):
        return True

    def write(self, data):
        if text := self.decoder.decode(bytes(data)):
            self.show(text)
        return len(data)

    def close(self):
        """Stays open, as StandardInput does."""


class WrittenFile(io.BytesIO):
    def __init__(self, written, path):
        super().__init__(written[path])
        self.written = written
        self.path = path

    def flush(self):
        self.written[self.path] = self.getvalue()

    def close(self):
        if not self.closed:
            self.flush()
        super().close()


class Files:
    def __init__(self, text, show_output, show_error):
        self.given = text.removeprefix("\ufeff").encode(errors="replace")
        self.written = {}
        self.buffers = [StandardInput(self.given), StandardOutput(1, show_output), StandardOutput(2, show_error)]

    def stream(self, descriptor):
        stream = as_text(self.buffers[descriptor])
        stream.mode = "w" if descriptor else "r"
        return stream

    def input(self, prompt=""):
        sys.stdout.write(str(prompt))
        line = sys.stdin.readline()
        if not line:
            raise EOFError("The program asked for a line, but its input has no more lines.")
        return line.removesuffix("\n")

    def open(self, file, mode="r", buffering=-1, encoding=None, errors=None, newline=None, closefd=True, opener=None):
        """The encoding is passed over, since the input is text already."""
        if file in (0, 1, 2, "/dev/stdin"):
            buffer = self.buffers[0 if file == "/dev/stdin" else file]
        else:
            buffer = self.open_named(os.fsdecode(file), mode)
        return buffer if "b" in mode else as_text(buffer, newline)

    def open_named(self, name, mode):
        path = abspath(name)
        if "r" in mode and path not in self.written and not self.given:
            raise FileNotFoundError(f"The program was given no input, so there is nothing to read as {name!r}.")
        content = self.written.get(path, self.given if "r" in mode else b"")
        if "r" in mode and "+" not in mode:
            buffer = io.BytesIO(content)
        else:
            self.written[path] = b"" if "w" in mode else content
            buffer = WrittenFile(self.written, path)
            buffer.seek(0, io.SEEK_END if "a" in mode else io.SEEK_SET)
        buffer.name = name
        return buffer

    def has(self, name):
        path = abspath(os.fsdecode(name))
        return path in self.written or (bool(self.given) and not exists(path) and not path.startswith(SYSTEM_FOLDERS))

    def replacements(self):
        """By module, the names that lead here."""
        streams = {name: self.stream(descriptor) for descriptor, name in enumerate(("stdin", "stdout", "stderr"))}
        return {
            "builtins": {"input": self.input, "open": self.open},
            "io": {"open": self.open},
            "sys": streams | {f"__{name}__": stream for name, stream in streams.items()},
            "os": {
                "read": lambda descriptor, length: self.buffers[descriptor].read(length),
                "write": lambda descriptor, data: self.buffers[descriptor].write(data),
                "fstat": lambda _: SimpleNamespace(st_size=len(self.given)),
                "isatty": lambda _: False,
                "remove": self.remove,
                "unlink": self.remove,
            },
            "os.path": {
                "exists": lambda name: self.has(name) or exists(name),
                "isfile": lambda name: self.has(name) or isfile(name),
            },
        }

    def remove(self, name):
        self.written.pop(abspath(name), None)
