"""One step of a slider that drives a figure, in the kernel: the canvas beside matplotlib."""

import gc
import tracemalloc
from io import BytesIO
from statistics import median

import kit
from kit.rules import Circle, Line
from tests.benchmarks.figures import Figure, seconds

STEPS = 300


def on_show(**options):
    canvas = kit.DrawingCanvas(axes=(-10, 10, -10, 10), grid=1, **options)
    size = {"width": 450, "height": 450, "ratio": 1}
    canvas._receive(None, {"kind": "hello"}, [])
    canvas._receive(None, {"kind": "measure", "key": "slate", "value": size}, [])
    return canvas


def slide(canvas, step):
    t = step / 1000
    canvas.value = [Circle((t, 0), 5, colour="red", label="C"), Line((-10, -t), (10, t))]


def plot(step):
    from matplotlib import figure, patches

    t, picture = step / 1000, figure.Figure(figsize=(4.5, 4.5))
    axes = picture.add_subplot(xlim=(-10, 10), ylim=(-10, 10))
    axes.grid()
    axes.add_patch(patches.Circle((t, 0), 5, fill=False, color="red"))
    axes.plot((-10, 10), (-t, t))
    picture.savefig(BytesIO(), format="png")


def typical(action, steps):
    return median(seconds(lambda step=step: action(step)) for step in range(steps)) * 1000


def run():
    baseline = typical(plot, 20)
    for what, options in (("a figure", {"read_only": True}), ("equations", {"equations": True})):
        canvas = on_show(**options)
        took = typical(lambda step, canvas=canvas: slide(canvas, step), STEPS)
        yield Figure(
            f"A slider's step, with {what}",
            f"{took:.1f} ms",
            f"matplotlib, {baseline:.0f} ms",
            "16 ms",
            took <= 16,
        )
    canvas, sizes = on_show(read_only=True), []
    tracemalloc.start()
    for lap in range(3):
        for step in range(lap * STEPS, (lap + 1) * STEPS):
            slide(canvas, step)
        gc.collect()
        sizes.append(tracemalloc.get_traced_memory()[0] / 1000)
    tracemalloc.stop()
    yield Figure(f"Memory after each {STEPS} steps", ", ".join(f"{size:.0f} kB" for size in sizes))
