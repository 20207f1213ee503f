"""Hands and eyes for the browser tests: buttons, drags by mouse or finger, and pixels."""

from playwright.sync_api import expect

from tests.browser.accessibility import check_any_new_screen


def press(page, *names, nth=0, touch=False):
    for name in names:
        named = page.locator(".ardoise").get_by_role("button", name=name, disabled=False)
        button = named.and_(page.locator("button:not([inert] *)")).nth(nth)
        button.wait_for()
        check_any_new_screen(page)
        button.tap() if touch else button.click()


def take_a_look(page):
    """Wait until a press would no longer be taken for the second of a double press."""
    # `expect` looks less and less often, and would wait twice as long as the shield lasts.
    page.wait_for_function("() => !document.querySelector('.ardoise .shield')", polling=25)


class Surface:
    """The nth slate or mat of a page, or of a part of it. Spots are in its scene's units."""

    def __init__(self, page, nth=0, within=".ardoise"):
        self.page, self.element = page, page.locator(f"{within} .surface").nth(nth)
        self.canvas = self.element.locator("canvas:not(.sheet)")
        self.element.scroll_into_view_if_needed()
        expect(self.canvas).not_to_have_attribute("width", "1")
        self.wait_for("surface.element.clientWidth > 0 && surface.canvas?.width > 1")

    def wait_for(self, condition):
        script = f"({{ surface }}) => {condition}"
        self.page.wait_for_function(script, arg=self.element.element_handle(), timeout=30_000)

    def settle(self):
        """Wait until Python has answered every gesture."""
        self.wait_for("surface.drags.size === 0")

    def on_page(self, spot):
        take_a_look(self.page)
        place = self.element.evaluate("(element) => element.surface.placing()")
        x, y = place["left"] + place["x"], place["top"] + place["y"]
        return x + spot[0] * place["scale"], y + spot[1] * place["scale"]

    def drag(self, *spots, touch=False):
        if touch:
            touch_drags(self.page, [self.on_page(spot) for spot in spots])
        else:
            first, *others = (self.on_page(spot) for spot in spots)
            self.page.mouse.move(*first)
            self.page.mouse.down()
            for point in others:
                self.page.mouse.move(*point, steps=2)
            self.page.mouse.up()
        self.settle()

    def tap(self, spot, touch=False):
        self.drag(spot, touch=touch)

    def expect_colour(self, spot, colour):
        """Wait until a spot is painted in a colour, given as "#rrggbb"."""
        wanted = list(bytes.fromhex(colour[1:]))
        self.wait_for(
            f"""{{
                const canvas = surface.canvas, scale = canvas.width / surface.data.size[0];
                const [x, y] = {list(spot)}.map((value) => Math.floor(value * scale));
                const pixel = canvas.getContext("2d").getImageData(x, y, 1, 1).data;
                return {wanted}.every((value, index) => Math.abs(value - pixel[index]) < 12);
            }}"""
        )


def touch_drags(page, *paths):
    """Drag a finger along each path of points of the page, all at once."""
    screen = page.context.new_cdp_session(page)

    def send(kind, step):
        points = [path[min(step, len(path) - 1)] for path in paths] if kind != "touchEnd" else []
        fingers = [{"id": finger, "x": x, "y": y} for finger, (x, y) in enumerate(points)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    send("touchStart", 0)
    for step in range(1, max(map(len, paths))):
        send("touchMove", step)
    send("touchEnd", 0)
    screen.detach()
