"""A real nginx with TLS, on loopback, set up as the manual says."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress

import trustme

from tests.browser.devices import HOME_NETWORK_NAME
from tests.serving import ROOT, eventually

CONFIGURATION = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {{}}
http {{
  client_body_temp_path temp; proxy_temp_path temp;
  fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
  upstream tablee {{ {servers} }}
  server {{
    listen 127.0.0.1:{port} ssl;
    ssl_certificate site.pem; ssl_certificate_key site.pem;
    access_log off;
    {location}
  }}
}}
"""


@contextmanager
def proxying(folder, port, prefix, *clients):
    """To the servers of those clients, in turn."""
    manual = (ROOT / "docs/remote-play.md").read_text("utf-8")
    location = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
    location = location.replace("/jdr/", prefix).replace("127.0.0.1:8000", "tablee")
    servers = " ".join(f"server {each.base_url.netloc.decode()} max_fails=0;" for each in clients)
    configuration = CONFIGURATION.format(port=port, location=location, servers=servers)
    (folder / "nginx.conf").write_text(configuration)
    certificate = trustme.CA().issue_cert(HOME_NETWORK_NAME)
    certificate.private_key_and_cert_chain_pem.write_to_path(folder / "site.pem")
    program = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")

    def is_listening():
        assert process.poll() is None, (folder / "error.log").read_text()
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    with subprocess.Popen(
        [program, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
    ) as process:
        try:
            yield eventually(is_listening)
        finally:
            process.terminate()
