"""The widgets in a real JupyterLab: how soon ink follows a pointer, and marks follow a move.

For the ink, each websocket frame is held 50 ms each way. The delay runs from the pointer's event to
the first animation frame with that pixel inked, and the baseline is an ipycanvas drawn from Python.
A move is timed from its message to the repainted canvas, in turn with an empty widget's echo.
"""

from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from kit.coach.solver import solve_hand
from kit.rules.sums.bag import fill_bag
from tests.benchmarks.figures import Figure
from tests.browser.lab import Lab, chromium
from tests.browser.playing import Surface

# Every websocket frame is held for half the round trip, each way, and counted.
SLOW_NETWORK = """() => {
    const socket = jupyterapp.shell.currentWidget.sessionContext.session.kernel._ws;
    const [send, receive] = [socket.send.bind(socket), socket.onmessage];
    window.frames_seen = 0;
    const later = (pass) => (frame) => { window.frames_seen++; setTimeout(() => pass(frame), 50); };
    [socket.send, socket.onmessage] = [later(send), later(receive)];
}"""

# For each move of the pointer: how long, and how many frames, until its pixel is inked.
WATCH_INK = """(canvas) => {
    const pen = canvas.getContext("2d");
    window.delays = []; window.pending = 0;
    addEventListener("pointermove", (event) => {
        if (!event.buttons) return;
        const box = canvas.getBoundingClientRect(), scale = canvas.width / box.width;
        const [x, y] = [(event.clientX - box.left) * scale, (event.clientY - box.top) * scale];
        const start = performance.now();
        let frames = 0;
        window.pending++;
        requestAnimationFrame(function look() {
            frames++;
            if (!pen.getImageData(x, y, 1, 1).data[3]) return requestAnimationFrame(look);
            window.pending--;
            delays.push([performance.now() - start, frames]);
        });
    }, true);
}"""

DRAWN_FROM_PYTHON = """
from ipycanvas import Canvas
plain = Canvas(width=430, height=430, layout={"width": "430px"})
plain.on_mouse_move(lambda x, y: plain.fill_circle(x, y, 3))
plain
"""

ECHO = """
import anywidget
class Echo(anywidget.AnyWidget):
    _esm = "export default { render({ model }) { window.echo = model; } }"
echo = Echo()
echo.on_msg(lambda widget, content, buffers: echo.send(content))
echo
"""

# In turn: an echo, and a move from the pointer going up to the reply that has been painted.
TIME_MOVES = """async (element, gestures) => {
    const timed = (send, listen) => new Promise((done) => {
        const start = performance.now();
        listen(() => done(performance.now() - start));
        send();
    });
    const point = (type, [x, y]) => {
        const at = element.surface.placing();
        const [clientX, clientY] = [at.left + at.x + x * at.scale, at.top + at.y + y * at.scale];
        element.dispatchEvent(new PointerEvent(type, { clientX, clientY, pointerId: 1 }));
    };
    // ipycanvas paints out of sight, and then copies the whole picture to the canvas on show.
    const pen = element.surface.canvas.getContext("2d"), copy = pen.drawImage.bind(pen), times = [];
    const rest = () => new Promise((done) => setTimeout(done, 60));
    for (const [from, to] of gestures) {
        const bare = await timed(() => echo.send({}), (done) => {
            echo.off("msg:custom");
            echo.on("msg:custom", done);
        });
        point("pointerdown", from);
        await rest();
        const move = await timed(() => point("pointerup", to), (done) => {
            pen.drawImage = (...picture) => { copy(...picture); done(); };
        });
        await rest();
        times.push([move, bare]);
    }
    return times;
}"""


def drag(book, canvas):
    """Drag in 60 moves, one a frame; return the delays and the number of messages."""
    page, box = book.page, canvas.bounding_box()
    page.mouse.move(box["x"] + 40, box["y"] + 100)
    page.mouse.down()
    page.mouse.move(box["x"] + 50, box["y"] + 100)
    book.evaluate("0")
    canvas.evaluate(WATCH_INK)
    page.evaluate(SLOW_NETWORK)
    for step in range(1, 61):
        page.mouse.move(box["x"] + 50 + 5 * step, box["y"] + 100)
    page.wait_for_function("pending === 0")
    page.mouse.up()
    page.wait_for_timeout(1000)
    return page.evaluate("[delays, frames_seen]")


def ink(lab, browser):
    with lab.notebook(browser, "import kit; kit.DrawingCanvas()") as book:
        slate = Surface(book.page)
        book.page.get_by_role("button", name="Freehand").click()
        ours, sent = drag(book, slate.element.locator(".sheet"))
    with lab.notebook(browser, DRAWN_FROM_PYTHON) as book:
        plain, plain_sent = drag(book, book.page.locator(".jp-OutputArea canvas"))

    def told(delays):
        times, frames = zip(*delays, strict=True)
        return f"median {median(times):.1f} ms; {max(frames)} frame(s) at worst"

    is_met = max(frames for _, frames in ours) == 1
    yield Figure("Pointer to ink, 100 ms round trip", told(ours), told(plain), "1 frame", is_met)
    yield Figure("Messages in a 60-move drag", sent, plain_sent, "10 at most", sent <= 10)


def marks(lab, browser):
    tiles = Random(1).sample(fill_bag("8-10", 1, full=True).replace("?", "").replace("#", ""), 100)
    grid = solve_hand("".join(tiles), seconds=30).board
    assert len(grid) == 100
    cell = f"import kit; board = kit.SumsBoard('', value={grid.to_text()!r}); board"
    with lab.notebook(browser, cell, ECHO, viewport=(1366, 900)) as book:
        mat = Surface(book.page)
        book.page.wait_for_function("window.echo")
        # Each move swaps two tiles of a line, so that a mark changes and the line is a new one.
        swaps = book.evaluate(
            "[[board._mat.positions.box_of(tile.cell) for tile in pair]"
            " for line in board.value.lines()"
            " for pair in zip(line, line[1:]) if pair[0].face != pair[1].face]"
        )
        chosen = Random(1).sample(swaps, 60)
        gestures = [[(x + w / 2, y + h / 2) for x, y, w, h in pair] for pair in chosen]
        move, bare = zip(*mat.element.evaluate(TIME_MOVES, gestures), strict=True)
    ratio = median(move) / median(bare)
    yield Figure(
        "A move on 100 tiles, to repainted marks",
        f"median {median(move):.1f} ms ({ratio:.1f}×)",
        f"bare round trip {median(bare):.1f} ms",
        "3× at most",
        ratio <= 3,
    )


def run():
    with TemporaryDirectory() as home, Lab(home) as lab, chromium() as browser:
        yield from ink(lab, browser)
        yield from marks(lab, browser)
