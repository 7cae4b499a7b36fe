"""This computer's own addresses and names, found without sending anything."""

import socket
import struct
import sys
from contextlib import suppress
from ipaddress import IPv4Address

EVERYWHERE = "0.0.0.0"
LOOPBACK_OF = {EVERYWHERE: "127.0.0.1", "::": "::1"}
# Containers, virtual machines and VPNs, which a phone on the sofa cannot reach.
VIRTUAL = ("br-", "bridge", "docker", "podman", "tailscale", "tun", "utun", "v", "wg", "zt")
ASK_ADDRESS = 0x8915 if sys.platform == "linux" else 0xC0206921  # SIOCGIFADDR


def interfaces() -> list[tuple[str, str]]:
    """The name and IPv4 address of each interface that has one."""
    if sys.platform == "win32":
        try:
            _, _, addresses = socket.gethostbyname_ex(socket.gethostname())
        except (OSError, UnicodeError):
            return []
        return [("", address) for address in addresses]
    import fcntl

    found = []
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unconnected, suppress(OSError):
        for _, name in socket.if_nameindex():
            with suppress(OSError):
                answer = fcntl.ioctl(unconnected, ASK_ADDRESS, struct.pack("256s", name.encode()))
                found.append((name, socket.inet_ntoa(answer[20:24])))
    return found


def home_addresses() -> list[str]:
    """The addresses that other devices could use, the likeliest on a home network first."""
    ranked = []
    for name, text in interfaces():
        address = IPv4Address(text)
        if address.is_loopback or address.is_link_local:
            continue
        doubts = (name.startswith(VIRTUAL), not address.is_private, not text.startswith("192."))
        ranked.append((doubts, text))
    return [text for _, text in sorted(ranked)]


def names_for(host: str) -> list[str]:
    """What a browser may call a server that listens on this host, the best to show first."""
    if host not in LOOPBACK_OF:
        return [_bracketed(host)]
    addresses = home_addresses() if host == EVERYWHERE else []
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    names = [name, short, *(f"{short}.{home}" for home in ("local", "lan", "home.arpa"))]
    return list(dict.fromkeys([*addresses, _bracketed(LOOPBACK_OF[host]), *names]))


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host
