"""Where the phone server listens, and the secret that its link ends in."""

import os
import re
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

from halli_qt.bells.messages import OpenPhones

OVERRIDE = "HALLI_QT_PHONES"  # addresses to offer in place of those that are found
SECRET = re.compile(r"[\w-]{16}", re.ASCII)
HIGHEST_PORT = 65535
_USUAL_PORT = 8642
_SECRET_BYTES = 12
# On a network that has only IPv6, a computer gives itself one of these for its own use (RFC 7335).
_INTERNAL = IPv4Network("192.0.0.0/29")
_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_WIRED = re.compile(r"^(en|eth)|ethernet|gbe|gigabit", re.IGNORECASE)
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|ipsec|lxc|lxd|podman|ppp|tap|u?tun|vbox|veth|virbr|vmnet|vnic|wg|zt)"
    r"|hamachi|hyper-v|lynx|mullvad|proton|tailscale|tunnel|virtual|vmware|vpn|wintun|wireguard"
    r"|zerotier",
    re.IGNORECASE,
)


class Network(NamedTuple):
    address: str
    name: str


def networks() -> list[Network]:
    """Lists this computer's addresses, with the likeliest to reach a phone first."""
    if given := os.environ.get(OVERRIDE):
        return [Network(one, "") for one in map(str.strip, given.split(",")) if _is_usable(one)]
    import ifaddr  # slow to load, and seldom needed

    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        return []
    found = [
        Network(ip.ip, adapter.nice_name)
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _is_usable(ip.ip)
        if not (IPv4Address(ip.ip).is_loopback or IPv4Address(ip.ip).is_link_local)
    ]
    return sorted(found, key=_unlikeliness)


def is_up(network: Network) -> bool:
    """Windows lists the last address of an unplugged adapter, but lets nothing bind to it."""
    import socket  # here, since most games have no phones

    try:
        with socket.socket() as probe:  # it never listens, so no firewall asks
            probe.bind((network.address.partition(":")[0], 0))
    except PermissionError:
        return True  # the server will report that, which says more than "no network"
    except OSError:
        return False
    return True


def _unlikeliness(network: Network) -> tuple[bool, ...]:
    """No list of virtual adapters is complete, so names of real hardware count as well."""
    return (
        bool(_VIRTUAL.search(network.name)),
        not IPv4Address(network.address).is_private,
        not _WIRELESS.search(network.name),
        not _WIRED.search(network.name),
        not network.address.startswith("192.168."),
    )


def _is_usable(where: str) -> bool:
    try:
        _address_and_port(where)
    except ValueError:
        return False
    return True


def _address_and_port(where: str) -> tuple[str, int | None]:
    host, colon, port = where.partition(":")
    try:
        address = IPv4Address(host)
    except ValueError:
        raise ValueError(f"{where!r} is not an IPv4 address, such as 192.168.1.20") from None
    if (
        address.is_unspecified
        or address.is_multicast
        or address.is_reserved
        or address in _INTERNAL
    ):
        raise ValueError(f"{where!r} is no address that a phone can open; give this computer's")
    if colon and not (port.isascii() and port.isdecimal() and int(port) <= HIGHEST_PORT):
        raise ValueError(f"{port!r} is not a port from 0 to {HIGHEST_PORT}")
    return str(address), int(port) if colon else None


def new_secret() -> str:
    import secrets  # here, since it loads OpenSSL, and most games have no phones

    return secrets.token_urlsafe(_SECRET_BYTES)


def opening(where: str, secret: str = "", last_port: int = 0) -> OpenPhones:
    """Makes the order to serve phones at ADDRESS or ADDRESS:PORT. Raises `ValueError`.

    Unless `where` names a port, `last_port` is tried first, so that the link stays the same.
    """
    address, port = _address_and_port(where)
    wanted = port or last_port or (_USUAL_PORT if port is None else 0)
    return OpenPhones(address, wanted, secret or new_secret(), not port, id=new_secret())
