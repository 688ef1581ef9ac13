"""Real proxies on loopback, with TLS, set up as the manual and the compose file say.

Each takes a folder for its files and logs, a port, a sub-path, and its servers' `host:port`.
"""

import json
import re
import socket
import subprocess
from contextlib import contextmanager, suppress

import pytest
import trustme
import yaml

from tests.helpers.browser.devices import HOME_NETWORK_NAME as SITE
from tests.helpers.server.driver import ROOT, eventually, free_port
from tests.programs.search import CADDY, NGINX, executable, path_with
from tests.programs.selection import needs

NGINX_CONF = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {{}}
http {{
  client_body_temp_path temp; proxy_temp_path temp;
  fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
  access_log access.log;
  upstream tablee {{ {servers} }}
  server {{
    listen 127.0.0.1:{plain} default_server; listen 127.0.0.1:{port} ssl default_server;
    ssl_certificate site.pem; ssl_certificate_key site.pem;
  }}
  {site}
}}
"""
"""Like a distribution's, it has another site, and logs whatever it is not told not to."""


def from_the_manual(language):
    manual = (ROOT / "docs/small-server.md").read_text("utf-8")
    return re.search(rf"```{language}\n(.*?)```", manual, re.DOTALL)[1]


def compose_file(**variables):
    """With its variables filled in, as `docker compose config` does."""

    def value(found):
        return variables.get(found[1], found[2]) if found[1] else "$"

    text = (ROOT / "docker-compose.yml").read_text("utf-8")
    return yaml.safe_load(re.sub(r"\$\$|\$\{(\w+):-([^}]*)\}", value, text))


def logs(folder):
    return "".join(path.read_text("utf-8") for path in sorted(folder.glob("*.log")))


def nginx(folder, port, prefix, *servers, plain=None):
    """`plain` is the port without TLS."""
    plain, site = plain or free_port(), from_the_manual("nginx")
    for theirs, ours in {
        r"/etc/ssl/\S+pem": "site.pem",
        "/var/log/nginx/": "",
        "listen 80": f"listen 127.0.0.1:{plain}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "example.org": SITE,
        "/jdr/": prefix,
        "http://127.0.0.1:8000": "http://tablee",
    }.items():
        site = re.sub(theirs, ours, site)
    upstream = " ".join(f"server {each} max_fails=0;" for each in servers)
    text = NGINX_CONF.format(port=port, plain=plain, site=site, servers=upstream)
    (folder / "nginx.conf").write_text(text, "utf-8")
    command = [executable(NGINX), "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
    return _running(command, folder, port)


def caddy(folder, port, prefix, *servers):
    text = from_the_manual("caddyfile")
    if prefix == "/":
        text = re.sub(r".*redir .*\n", "", text).replace("/jdr/", "/")
    text = text.replace("example.org", f"{SITE}:{port}")
    (folder / "Caddyfile").write_text(text.replace("127.0.0.1:8000", " ".join(servers)), "utf-8")
    return _caddy(["caddy", "adapt"], {}, folder, port)


def composed_caddy(folder, port, prefix, *servers):
    compose = compose_file(TABLEE_PUBLIC_URL=f"https://{SITE}:{port}{prefix}")
    text = compose["configs"]["caddyfile"]["content"]
    (folder / "Caddyfile").write_text(text.replace("one:8000 two:8000", " ".join(servers)), "utf-8")
    service = compose["services"]["caddy"]
    start = "caddy run --config /etc/caddy/Caddyfile"
    *shell, script = service["command"]
    assert start in script
    adapt = [*shell, script.replace(start, "caddy adapt")]
    return _caddy(adapt, service["environment"], folder, port)


def _caddy(adapt, variables, folder, port):
    """Runs what `adapt` prints, with no admin endpoint, and no certificate but ours."""
    homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))
    environment = {"PATH": path_with(CADDY), **homes, **variables}
    adapted = subprocess.run(adapt, cwd=folder, env=environment, capture_output=True, check=False)
    assert adapted.returncode == 0, adapted.stderr
    config = json.loads(adapted.stdout)
    [server] = config["apps"]["http"]["servers"].values()
    assert server["listen"] == [f":{port}"]
    server["listen"] = [f"127.0.0.1:{port}"]
    server["automatic_https"], server["tls_connection_policies"] = {"disable": True}, [{}]
    ours = {"certificate": "site.pem", "key": "site.pem"}
    config["apps"]["tls"] = {"certificates": {"load_files": [ours]}}
    config["admin"] = {"disabled": True}
    (folder / "caddy.json").write_text(json.dumps(config))
    return _running(["caddy", "run", "--config", "caddy.json"], folder, port, environment)


@contextmanager
def _running(command, folder, port, environment=None):
    certificate = trustme.CA().issue_cert(SITE)
    certificate.private_key_and_cert_chain_pem.write_to_path(folder / "site.pem")

    def is_listening():
        assert process.poll() is None, logs(folder)
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    with (
        (folder / "output.log").open("w") as output,
        subprocess.Popen(
            command, cwd=folder, env=environment, stdout=output, stderr=output
        ) as process,
    ):
        try:
            yield eventually(is_listening)
        finally:
            process.terminate()


PROXIES = [
    pytest.param(nginx, marks=needs(NGINX)),
    pytest.param(caddy, marks=needs(CADDY)),
    pytest.param(composed_caddy, marks=needs(CADDY)),
]
