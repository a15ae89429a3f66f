"""Asks ALSA whether a port is still connected, which rtmidi cannot tell."""

from pathlib import Path

_CLIENTS = Path("/proc/asound/seq/clients")


def is_deaf(client_name: str) -> bool:
    """After a quick replug the kit has its old name, but nothing feeds our client any more."""
    try:
        clients = _CLIENTS.read_text(errors="replace").split("\nClient ")
    except OSError:  # another system, or a sandbox that hides it
        return False
    return any(
        f'"{client_name}"' in client.partition("\n")[0] and "Connected From:" not in client
        for client in clients
    )
