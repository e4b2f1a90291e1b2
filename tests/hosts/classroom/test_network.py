import pytest

from shutthebox.hosts.classroom.network import address_for_pupils
from shutthebox.hosts.ports import StartError


def test_the_wi_fi_is_preferred_to_vpns_and_containers():
    found = {"127.0.0.1": "lo", "172.17.0.1": "docker0", "10.8.0.2": "tun0", "169.254.1.2": "eth1"}
    assert address_for_pupils(None, found | {"10.0.0.7": "eth0"}) == "10.0.0.7"
    found |= {"10.0.0.7": "eth0", "192.168.1.20": "Wi-Fi"}
    assert address_for_pupils(None, found) == "192.168.1.20"
    assert address_for_pupils("10.8.0.2", found) == "10.8.0.2"
    with pytest.raises(StartError, match=r"Its addresses are: 192\.168\.1\.20, 10\.0\.0\.7"):
        address_for_pupils("192.168.1.21", found)
    with pytest.raises(StartError, match="no network"):
        address_for_pupils(None, {"127.0.0.1": "lo"})
