"""The table behind a real nginx, and with the server and a friend on hosts of their own."""

import os
import re
import shlex
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from tests.plugins.web.pages import CHROMIUM_FLAGS, expect, held, press, take

pytestmark = pytest.mark.slow

MANUAL = Path(__file__).parents[3] / "docs" / "browser.md"
SERVER, FRIEND = "10.85.32.1", "10.85.32.2"  # they exist only inside this test's namespaces


def run(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@contextmanager
def started(*command):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


def play_with_a_friend(host, open_link):
    """Open a table, invite a friend, and play as far as the first trick. Return both pages."""
    press(host, "Play with friends")
    press(host, "Deal the cards")
    friend = open_link(host.get_by_role("textbox", name="Player 2").input_value())
    expect(host.get_by_role("dialog")).to_contain_text("connected")
    press(host, "Close")
    expect(host.locator(".cover")).to_have_count(5)
    expect(host.locator(".to-move")).to_have_count(1)
    leader, dealer = (friend, host) if host.locator(".mine .dealer").count() else (host, friend)
    for page in (leader, dealer, leader, dealer):
        take(page)
    for page in (host, friend):
        expect(page.get_by_role("img", name="Last trick")).to_be_attached()
    assert not set(held(host)) & set(held(friend))
    return host, friend


@contextmanager
def nginx(program, folder, site, changes):
    """Run the manual's configuration on loopback, with these changes. Yield its port."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    (block,) = re.findall(r"(?s)```nginx\n(.*?)```", MANUAL.read_text())
    local = {"443": f"127.0.0.1:{port}", ":8532": f":{site.port}", "/etc/nginx": str(folder)}
    assert all(old in block for old in local | changes)
    pattern = "|".join(map(re.escape, local | changes))
    block = re.sub(pattern, lambda found: (local | changes)[found[0]], block)
    openssl = program("openssl")
    files = ["-keyout", folder / "cards.key", "-out", folder / "cards.crt"]
    run(openssl, "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost", *files)
    (folder / "cards.passwords").write_text(f"anne:{run(openssl, 'passwd', '-apr1', 'atout')}")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = " ".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}\n"
        f"http {{ access_log off; {paths}\n{block}}}\n"
    )
    with started(program("nginx"), "-e", "stderr", "-c", folder / "nginx.conf") as process:
        while not (folder / "pid").exists():  # it is written once the port is open
            assert process.poll() is None
            time.sleep(0.05)
        yield port


@pytest.mark.parametrize(
    ("changes", "path"),
    [({}, "/"), ({"$http_host": "$host", "location /": "location /cards/"}, "/cards/")],
    ids=["as in the manual", "without the port, in a folder"],
)
def test_friends_play_behind_nginx_with_a_password(site, visitor, program, tmp_path, changes, path):
    login = {"username": "anne", "password": "atout"}
    options = {"http_credentials": login, "ignore_https_errors": True}
    with nginx(program, tmp_path, site, changes) as port:
        url = f"https://localhost:{port}{path}"
        _, friend = play_with_a_friend(visitor(url, **options), lambda it: visitor(it, **options))
        assert friend.url.startswith(url)


def test_a_proxy_that_hides_the_host_is_explained(site, visitor, program, tmp_path, caplog):
    changes = {"proxy_set_header Host $http_host;": "", '"Triomphe"': "off"}
    with nginx(program, tmp_path, site, changes) as port:
        page = visitor(f"https://localhost:{port}/", ignore_https_errors=True)
        press(page, "Play now")
        expect(page.get_by_role("alert")).to_contain_text("Its console says what to change")
    assert "proxy_set_header Host $http_host" in caplog.text


@pytest.fixture
def hosts(program):
    """Make two hosts that reach only each other. Yield how to run a command on each."""
    ip = program("ip")
    if os.geteuid():
        pytest.skip("only root can make network namespaces")
    names = [f"triomphe-{os.getpid()}-{role}" for role in ("server", "friend")]
    with ExitStack() as stack:
        for name in names:
            run(ip, "netns", "add", name)
            stack.callback(run, ip, "netns", "delete", name)
        peer = ["peer", "name", "wire", "netns", names[1]]
        run(ip, "-n", names[0], "link", "add", "wire", "type", "veth", *peer)
        for name, address in zip(names, (SERVER, FRIEND), strict=True):
            run(ip, "-n", name, "address", "add", f"{address}/30", "dev", "wire")
            # An IPv6 address would appear a second later, and Chromium then drops every request.
            if Path("/proc/net/if_inet6").exists():
                run(ip, "-n", name, "link", "set", "wire", "addrgenmode", "none")
            for device in ("lo", "wire"):
                run(ip, "-n", name, "link", "set", device, "up")
        yield [[ip, "netns", "exec", name] for name in names]


@pytest.mark.parametrize("browser", ["chromium"], indirect=True)
def test_a_friend_on_another_host_plays_and_comes_back_after_a_cut(
    playwright, visitor, program, hosts, tmp_path
):
    browsers = []
    for number, prefix in enumerate(hosts):
        script = tmp_path / f"chromium-{number}"
        script.write_text(f'#!/bin/sh\nexec {shlex.join([*prefix, program("chromium")])} "$@"\n')
        script.chmod(0o700)
        flags = [*CHROMIUM_FLAGS, "--no-proxy-server"]
        browsers.append(playwright.chromium.launch(executable_path=script, args=flags))
    serve = [sys.executable, "-m", "triomphe_plugins.cli", "serve", "--no-browser"]
    with started(*hosts[0], *serve, "--host", SERVER, "--folder", tmp_path / "tables") as server:
        url = re.search(r"http://\S+", server.stdout.readline())[0]
        host, friend = play_with_a_friend(
            visitor(url, by=browsers[0]), lambda link: visitor(link, by=browsers[1])
        )
        assert friend.url.startswith(f"http://{SERVER}:")
        wire = [*hosts[1], program("ip"), "link", "set", "wire"]
        run(*wire, "down")
        expect(host.get_by_role("img", name="away")).to_be_visible(timeout=120_000)
        run(*wire, "up")
        expect(host.get_by_role("img", name="away")).to_have_count(0, timeout=120_000)
        take(host if host.locator("[data-action]").count() else friend)
