"""What ALSA shows of its ports and connections, which rtmidi cannot tell."""

import re
from pathlib import Path

_CLIENTS = Path("/proc/asound/seq/clients")


def fingerprint() -> str:
    """Changes whenever a port comes, goes or is renamed. Empty where ALSA does not say."""
    return "\n".join(re.findall(r"^(?:Client|  Port) +\d.*", _clients(), re.MULTILINE))


def is_deaf(client_name: str) -> bool:
    """After a quick replug the kit has its old name, but nothing feeds our client any more."""
    return any(
        f'"{client_name}"' in client.partition("\n")[0] and "Connected From:" not in client
        for client in _clients().split("\nClient ")
    )


def _clients() -> str:
    try:
        return _CLIENTS.read_text(errors="replace")
    except OSError:  # another system, or a sandbox that hides it
        return ""
