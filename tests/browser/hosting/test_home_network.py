"""Another loopback address stands for the machine's address on the Wi-Fi."""

from playwright.sync_api import expect

from tests.browser.hosting.test_seats import join
from tests.helpers.browser.devices import live
from tests.helpers.browser.table import button, drawer, en, look
from tests.helpers.server.driver import HOST_KEY
from tests.helpers.server.invite_drawer import WIFI, fake_adapters, is_listening


def test_the_host_lets_a_phone_in_and_shuts_it_out_with_no_restart(devices, client, monkeypatch):
    fake_adapters(monkeypatch)
    home = f"http://{WIFI}:{client.base_url.port}"
    host = devices.blank()
    host.goto(f"{client.base_url}/host?key={HOST_KEY}")
    button(host, en("lobby.new.sample")).click()
    look(live(host), "drawer=invite")
    other_tab = host.context.new_page()
    other_tab.goto(host.url)
    link, code = drawer(live(other_tab)).get_by_role("textbox"), other_tab.locator(".share > svg")
    closed_link, closed_code = link.input_value(), code.inner_html()

    button(host, en("network.start")).dblclick()
    expect(link).to_have_value(closed_link.replace("127.0.0.1", WIFI))
    assert code.inner_html() != closed_code
    phone = join(devices.blank(phone=True), link.input_value(), "Inès")
    expect(drawer(host)).to_contain_text("Inès")

    button(host, en("network.stop")).click()
    expect(link).to_have_value(closed_link)
    expect(phone.locator("#socket")).not_to_have_attribute("data-state", "live")
    assert not is_listening(home)

    button(host, en("network.start")).click()
    assert live(phone).url.startswith(home)
