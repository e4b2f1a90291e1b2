"""Which of this computer's addresses pupils can reach. Nothing is sent to find out."""

import re
import socket
from collections.abc import Mapping
from ipaddress import IPv4Address, IPv4Network

import psutil

from ..ports import StartError

EVERY_ADDRESS = "0.0.0.0"
# VPNs, containers and virtual machines, as Linux, macOS and Windows name them.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|tun|tap|utun|wg|zt|ppp|lxc|lxd|cni|podman|tailscale)"
    r"|vpn|virtual|vmware|vethernet|wireguard",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wlan", re.IGNORECASE)
_LOCAL = [*map(IPv4Network, ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"))]


def interfaces() -> dict[str, str]:
    """Maps each IPv4 address that is in use to its interface's name."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    return {
        entry.address: name
        for name, addresses in psutil.net_if_addrs().items()
        for entry in addresses
        if name in up and entry.family == socket.AF_INET
    }


def likeliest_first(found: Mapping[str, str]) -> list[str]:
    """Sorts addresses by how likely they are to be on the pupils' network. Loopback is left out."""

    def drawbacks(text: str) -> tuple[bool, ...]:
        address, name = IPv4Address(text), found[text]
        local = any(address in network for network in _LOCAL)
        return (
            bool(_VIRTUAL.search(name)),
            address.is_link_local,
            not local,
            not _WIRELESS.search(name),
        )

    return sorted((text for text in found if not IPv4Address(text).is_loopback), key=drawbacks)


def address_for_pupils(asked: str | None, found: Mapping[str, str]) -> str:
    offered = likeliest_first(found)
    if asked not in (None, EVERY_ADDRESS):
        if asked in found or IPv4Address(asked).is_loopback:
            return str(asked)
        known = f"Its addresses are: {', '.join(offered)}." if offered else "It is on no network."
        raise StartError(f"This computer does not have the address {asked}. {known}")
    if not offered:
        raise StartError(
            "This computer is on no network. Join the pupils' Wi-Fi, "
            "or rehearse on this computer alone with --ip 127.0.0.1."
        )
    return offered[0]
