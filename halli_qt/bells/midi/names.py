"""Port names without the parts that shift from one day to the next."""

import re


def stable_name(port: str, api: str) -> str:
    if api == "WINDOWS_MM":
        without_index = re.sub(r" \d+$", "", port)
        return re.sub(r"(^|\()\d+- ", r"\1", without_index)
    if api == "LINUX_ALSA":
        name = re.sub(r" \d+:\d+$", "", port)
        client, _, rest = name.partition(":")
        return rest if rest.startswith(client) else name
    return port


def is_instrument(port: str) -> bool:
    """Not ALSA's loopback, nor this computer's own end when it acts as a USB device."""
    return not re.search(r"^Midi Through|\bf_midi\b", port)
