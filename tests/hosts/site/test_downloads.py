"""Fetching, from a registry of the test's own."""

import hashlib
import io
import os
import shutil
import ssl
import subprocess
import tarfile
import threading
import zipfile
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from scripts.servers import free_port, running, web_host
from shutthebox.hosts.ports import StartError
from shutthebox.hosts.site.downloads import npm_files, wheel_files
from shutthebox.hosts.site.pins import Pin

USUAL_PATH = os.environ["PATH"]


def pin_for(path):
    return Pin("dice", "1.0", hashlib.sha256(path.read_bytes()).hexdigest())


@pytest.fixture(autouse=True)
def bare_computer(tmp_path, monkeypatch):
    """It has no npm, and no settings."""
    for name in ("npm_config_registry", "NPM_CONFIG_REGISTRY", "NPM_CONFIG_USERCONFIG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("npm_config_userconfig", str(tmp_path / ".npmrc"))
    monkeypatch.setenv("SHUTTHEBOX_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def package(tmp_path):
    path = tmp_path / "registry/dice/-/dice-1.0.tgz"
    path.parent.mkdir(parents=True)
    with tarfile.open(path, "w:gz") as archive:
        member = tarfile.TarInfo("package/roll.js")
        member.size = 3
        archive.addfile(member, io.BytesIO(b"six"))
    return path


@pytest.fixture
def registry(tmp_path, package):
    with running(web_host(tmp_path / "registry")) as server:
        (tmp_path / ".npmrc").write_text(f"; our school's\nregistry = {server.url}/\n")
        yield server


@pytest.fixture
def certificate(tmp_path, package, monkeypatch):
    """That of a registry on HTTPS. Python has no certificates, as python.org's on macOS has not."""
    path, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    command = [shutil.which("openssl", path=USUAL_PATH), "req", "-x509", "-newkey", "rsa:2048"]
    command += ["-nodes", "-subj", "/CN=registry", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*command, "-out", path, "-keyout", key], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(path, key)
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "registry")
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        for name in ("npm_config_registry", "PIP_INDEX_URL"):
            monkeypatch.setenv(name, f"https://127.0.0.1:{server.server_port}")
        for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
            monkeypatch.setenv(name, str(tmp_path / "missing"))
        threading.Thread(target=server.serve_forever).start()
        yield path
        server.shutdown()


def test_the_systems_certificates_are_used(certificate, package, monkeypatch):
    # On Linux, this is the list of places where a system keeps them.
    monkeypatch.setattr("truststore._openssl._CA_FILE_CANDIDATES", [str(certificate)])
    assert npm_files(pin_for(package)) == {"roll.js": b"six"}


@pytest.mark.parametrize("tool", ["urllib", "pip", pytest.param("npm", marks=pytest.mark.site)])
def test_an_untrusted_certificate_is_named_as_the_cause(certificate, package, monkeypatch, tool):
    monkeypatch.setenv("PATH", USUAL_PATH if tool == "npm" else "")
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.delenv("PIP_EXTRA_INDEX_URL", raising=False)
    monkeypatch.delenv("PIP_TRUSTED_HOST", raising=False)
    for name in ("PIP_RETRIES", "npm_config_fetch_retries"):
        monkeypatch.setenv(name, "1" if tool == "pip" else "0")
    with pytest.raises(StartError, match="its certificate is not trusted") as failure:
        (wheel_files if tool == "pip" else npm_files)(pin_for(package))
    assert "needs the internet" not in str(failure.value)


def test_a_refusal_is_named_as_the_cause(registry):
    with pytest.raises(StartError, match=r"404.*\nThe server, or a filter .* refused"):
        npm_files(Pin("cards", "1.0", "0" * 64))


def test_it_is_fetched_once_and_again_if_the_cache_is_damaged(registry, package, tmp_path, capsys):
    for _ in range(2):
        assert npm_files(pin_for(package)) == {"roll.js": b"six"}
    assert capsys.readouterr().out.count("Fetching dice 1.0") == 1
    (tmp_path / "cache/dice-1.0.tgz").write_bytes(b"cut short")
    assert npm_files(pin_for(package)) == {"roll.js": b"six"}
    assert registry.output.count("dice-1.0.tgz") == 2


def test_a_wrong_hash_is_refused_and_not_kept(registry, tmp_path):
    with pytest.raises(StartError, match="wrong hash"):
        npm_files(Pin("dice", "1.0", "0" * 64))
    assert list((tmp_path / "cache").iterdir()) == []


def test_no_network_is_named_as_the_cause(package, monkeypatch):
    monkeypatch.setenv("npm_config_registry", f"http://127.0.0.1:{free_port()}")
    with pytest.raises(StartError, match=r"Could not fetch dice.*\nThe first build needs"):
        npm_files(pin_for(package))


def test_with_no_settings_it_asks_where_jupyterlab_would(registry, package, tmp_path, monkeypatch):
    (tmp_path / ".npmrc").unlink()
    monkeypatch.setattr("jupyter_builder.constants.JPBLD_NPM_URL", registry.url)
    assert npm_files(pin_for(package)) == {"roll.js": b"six"}


def test_a_wheel_comes_by_pips_own_settings(tmp_path, monkeypatch):
    path = tmp_path / "dice-1.0-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        wheel.writestr("dice.py", "six")
        about = "Metadata-Version: 2.1\nName: dice\nVersion: 1.0\n"
        wheel.writestr("dice-1.0.dist-info/METADATA", about)
        wheel.writestr("dice-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\n")
    monkeypatch.setenv("PIP_NO_INDEX", "yes")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    assert wheel_files(pin_for(path))["dice.py"] == b"six"
