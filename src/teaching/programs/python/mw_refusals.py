"""Plain messages for what a program cannot do. They are not the protection: the sandbox is."""

import _socket
import builtins
import io
import os


def refusal(what, advice=""):
    def refuse(*_, **__):
        raise PermissionError(f"A program here cannot {what}. {advice}".strip())

    return refuse


class Socket(_socket.socket):
    __init__ = refusal("use the network")


builtins.open = io.open = refusal("open files", "The maze is given to your function.")
os.system = refusal("start another program")
_socket.socket = Socket
_socket.getaddrinfo = refusal("use the network")
