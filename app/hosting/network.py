"""This machine's network addresses, and who can open a link to it."""

from enum import StrEnum
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

EVERY_INTERFACE = ("0.0.0.0", "::")
HOME_SUFFIXES = (".local", ".lan", ".home", ".home.arpa", ".internal", ".test")
VIRTUAL_ADAPTERS = (
    *("docker", "br-", "veth", "virbr", "vbox", "virtual", "vmnet", "vmware"),
    *("tun", "wg", "tailscale", "vpn"),
)


class Reach(StrEnum):
    MACHINE = "machine"
    NETWORK = "network"
    ANYONE = "anyone"


class Adapter(NamedTuple):
    address: str
    is_virtual: bool
    """A container's, a virtual machine's or a VPN's, as far as its name tells."""


def reach_of(link: str) -> Reach:
    """Who can open a link, as far as its host tells."""
    try:
        host = urlsplit(link).hostname or ""
    except ValueError:
        return Reach.MACHINE
    if is_this_machine(host):
        return Reach.MACHINE
    if address := _as_address(host):
        return Reach.ANYONE if address.is_global else Reach.NETWORK
    return Reach.NETWORK if "." not in host or host.endswith(HOME_SUFFIXES) else Reach.ANYONE


def is_this_machine(host: str) -> bool:
    if address := _as_address(host):
        return address.is_loopback or address.is_unspecified
    return f".{host.lower()}".endswith(".localhost")


def lan_address() -> str | None:
    """The address that a phone on the same network most likely reaches."""
    return next((each.address for each in _adapters()), None)


def home_adapters() -> list[Adapter]:
    """Less those with a public address, where the whole internet would come in."""
    return [each for each in _adapters() if not IPv4Address(each.address).is_global]


def _adapters() -> list[Adapter]:
    """The likeliest first. They are read from this machine's own list: nothing is sent."""
    found = {
        Adapter(str(address), _is_virtual(adapter.nice_name))
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4)
        if not (address.is_loopback or address.is_link_local)
    }
    return sorted(found, key=lambda a: (a.is_virtual, not a.address.startswith("192.168."), a))


def _is_virtual(adapter: str) -> bool:
    return any(mark in adapter.lower() for mark in VIRTUAL_ADAPTERS)


def _as_address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host.strip("[]"))
    except ValueError:
        return None
