import errno
import socket

import ifaddr
import pytest

from halli_qt.bells.phones import address


def listed(monkeypatch, found):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.delenv(address.OVERRIDE, raising=False)
    return [network.address for network in address.networks()]


def test_the_likeliest_network_comes_first_and_useless_ones_are_left_out(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
        "Realtek PCIe GbE": "10.1.2.3",
        "Bluetooth": "169.254.3.4",
        "sit0": ("fe80::1", 0, 2),
        "Intel(R) Wi-Fi 6": "192.168.1.20",
    }
    assert listed(monkeypatch, found) == ["192.168.1.20", "10.1.2.3", "192.168.56.1", "172.17.0.1"]


@pytest.mark.parametrize("cable", ["enp3s0", "en5", "Intel(R) Ethernet Connection I219-V"])
@pytest.mark.parametrize(
    "virtual", ["vboxnet0", "proton0", "Wintun Userspace Tunnel", "ZeroTier One", "unheard-of0"]
)
def test_a_cable_comes_before_a_virtual_adapter(monkeypatch, cable, virtual):
    assert listed(monkeypatch, {virtual: "192.168.56.1", cable: "10.20.0.14"})[0] == "10.20.0.14"


def test_a_macs_internal_address_on_an_ipv6_hotspot_is_not_offered(monkeypatch):
    assert listed(monkeypatch, {"en0": "192.0.0.2"}) == []


def test_an_address_that_cannot_be_bound_is_not_up(monkeypatch):
    class Unplugged(socket.socket):
        def bind(self, _where):
            raise OSError(errno.EADDRNOTAVAIL, "The requested address is not valid in its context")

    network = address.Network("127.0.0.1:8642", "")
    assert address.is_up(network)
    monkeypatch.setattr(socket, "socket", Unplugged)
    assert not address.is_up(network)


def test_the_environment_replaces_the_list(monkeypatch):
    monkeypatch.setenv(address.OVERRIDE, "127.0.0.1:0, nonsense")
    assert [network.address for network in address.networks()] == ["127.0.0.1:0"]
