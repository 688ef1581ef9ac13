"""The map, as a test handles it. Points are in squares."""

import json
import re
from functools import cached_property

from playwright.sync_api import expect

from tests.helpers.data.pictures import opened

TO_SCREEN = """(map, [x, y]) => {
  const unit = map.dataset.unit;
  const point = new DOMPoint(x * unit, y * unit).matrixTransform(map.getScreenCTM());
  return [point.x, point.y];
}"""


class Board:
    def __init__(self, page):
        self.page = page
        self.root = page.locator(".board")
        self.map = page.locator(".map")
        self.drawer = page.get_by_role("dialog")

    def token(self, name):
        return self.map.locator(f'.token[data-name="{name}"]')

    def zone(self, name):
        return self.map.locator(f'.region[data-name="{name}"]')

    def place_of(self, name):
        return json.loads(self.token(name).get_attribute("data-at"))

    def outline_of(self, name):
        return json.loads(self.zone(name).get_attribute("data-outline"))

    def view(self):
        return [float(length) for length in self.map.get_attribute("viewBox").split()]

    def on_screen(self, point):
        return self.map.evaluate(TO_SCREEN, list(point))

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def take(self, tool):
        """Unfolds the tools and swaps their kit if it has to, then waits for the tool to load."""
        button = self.root.locator(f'.board-kit [aria-label="{tool}"]')
        for way in ("Map tools", "Build the map"):
            if not button.is_visible() and self.button(way).is_visible():
                self.button(way).click()
        button.click()
        expect(button).to_have_attribute("aria-pressed", "true")

    def click(self, *points):
        for point in points:
            self.page.mouse.click(*self.on_screen(point))

    def tap(self, *points):
        for point in points:
            self.page.touchscreen.tap(*self.on_screen(point))

    def hold(self, *points):
        start, *rest = map(self.on_screen, points)
        self.page.mouse.move(*start)
        self.page.mouse.down()
        for point in rest:
            self.page.mouse.move(*point, steps=6)

    def drag(self, *points):
        self.hold(*points)
        self.page.mouse.up()

    def swipe(self, *fingers):
        """Each finger goes from one point to another, all at once."""
        starts, ends = (
            [
                dict(zip("xy", self.on_screen(point), strict=True), id=n)
                for n, point in enumerate(at)
            ]
            for at in zip(*fingers, strict=True)
        )
        touches = self.page.context.new_cdp_session(self.page)
        for type, points in (("touchStart", starts), ("touchMove", ends), ("touchEnd", [])):
            touches.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": points})

    def touch(self, type, *points):
        """One step of a gesture: "touchStart", "touchMove" or "touchEnd"."""
        fingers = [dict(zip("xy", self.on_screen(point), strict=True)) for point in points]
        self._touches.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": fingers})

    @cached_property
    def _touches(self):
        return self.page.context.new_cdp_session(self.page)

    def colour_at(self, point):
        x, y = self.on_screen(point)
        shot = self.page.screenshot(clip={"x": x, "y": y, "width": 1, "height": 1})
        return opened(shot).convert("RGB").getpixel((0, 0))

    def expect_sharp(self):
        """Every tile in sight has come, at the size that the zoom calls for."""
        expect(self.root.locator("canvas")).to_have_attribute("data-sharp", "true")

    def expect_in(self, name, zone):
        expect(self.token(name)).to_have_attribute("aria-label", re.compile(zone))

    def expect_corners(self, name, count):
        corners = re.compile(rf"^\[(\[[^\]]+\](, )?){{{count}}}\]$")
        expect(self.zone(name)).to_have_attribute("data-outline", corners)
