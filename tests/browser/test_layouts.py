"""The two widgets among other ipywidgets, in a real JupyterLab."""

from playwright.sync_api import expect

from kit.pictures.palette import SCREEN
from tests.browser.playing import Surface
from tests.ui.pressing import on_slate

NAMED = """
import ipywidgets as w, kit
made = {}
def canvas(name, **options):
    made[name] = kit.DrawingCanvas(**options)
    return made[name].add_class(name)
def board(name, **options):
    made[name] = kit.SumsBoard("12+=3", **options)
    return made[name].add_class(name)
"""
TALL = (1300, 3000)  # JupyterLab shows only the cells that are in sight.


def size(page, selector):
    expect(page.locator(f"{selector} >> visible=true")).to_be_visible()
    box = page.locator(selector).bounding_box()
    return round(box["width"]), round(box["height"])


def draw_on(page, name):
    slate = Surface(page, within=f".{name}")
    slate.expect_colour(on_slate(50, 50), SCREEN.slate)
    slate.drag(on_slate(10, 50), on_slate(90, 50))
    return slate


def test_they_work_in_boxes_grids_tabs_and_accordions(notebook):
    book = notebook(
        NAMED,
        "w.HBox([canvas('row'), w.IntSlider(), board('beside')])",
        "w.GridBox([canvas('grid'), board('cell')], layout={'grid_template_columns': '1fr 1fr'})",
        "w.Tab([board('first'), canvas('tab')], titles=['One', 'Two'])",
        "w.Accordion([w.VBox([canvas('fold'), board('under')])], titles=['Open'])",
        viewport=TALL,
    )
    page = book.page
    assert min(size(page, ".first .surface")) > 250
    page.get_by_role("tab", name="Two").click()
    page.locator(".jupyter-widget-Collapse-header").click()
    for name in ("row", "beside", "grid", "cell", "tab", "fold", "under"):
        assert min(size(page, f".{name} .surface")) > 250, name
    for name in ("row", "grid", "tab", "fold"):
        draw_on(page, name).expect_colour(on_slate(50, 50), SCREEN.chalk)
        assert book.evaluate(f"made[{name!r}].value.count") == 1

    page.get_by_role("tab", name="One").click()
    book.evaluate("setattr(made['tab'], 'value', [kit.rules.Line((50, 10), (50, 90))])")
    page.get_by_role("tab", name="Two").click()
    Surface(page, within=".tab").expect_colour(on_slate(50, 80), SCREEN.chalk)


def test_on_an_upright_tablet_equations_show_whole_and_words_widen_nothing(notebook):
    book = notebook(
        NAMED,
        "circle = '(x - 50.25)^2 + (y - 50.75)^2 = 420.25'\n"
        "canvas('list', value=[circle, 'y = x', 'x = 9'], equations=True)",
        "w.HBox([board('row'), w.Label('Beside')])",
        viewport=(1100, 1350),
    )
    page = book.page
    expect(page.locator(".list .typeset")).to_have_count(3)
    assert min(size(page, ".list .surface")) > 420
    is_cut = "e => e.scrollWidth > e.clientWidth + 1 || e.matches('.too-tall')"
    assert not any(each.evaluate(is_cut) for each in page.locator(".equations, .typeset").all())

    Surface(page, within=".row").element.press("ArrowRight")
    expect(page.locator(".row .keys")).to_be_visible()
    assert size(page, ".row .screen")[0] == 640


def test_they_follow_their_layout_their_traits_and_the_theme(notebook):
    book = notebook(
        NAMED,
        "small = {'width': '320px', 'height': '300px'}\n"
        "w.HBox([canvas('a', layout=small), board('b', layout=small)])",
        "canvas('c', layout={'width': '300px'}, disabled=True)",
        "def count(drawing): print('Drawn:', drawing.count)\n"
        "w.interactive(count, drawing=canvas('d'))",
        "w.VBox([canvas('e'), board('f')], layout={'width': '150px'})",
        viewport=TALL,
    )
    page = book.page
    assert size(page, ".a .screen") == size(page, ".b .screen") == (320, 300)
    assert size(page, ".c .screen")[0] == 300
    expect(page.locator(".e .screen")).not_to_have_css("height", "460px")
    assert size(page, ".e .screen")[1] < size(page, ".f .screen")[1] == 460
    assert size(page, ".e .surface")[1] > 120
    assert page.locator(".f .tools").evaluate("e => e.scrollWidth <= e.clientWidth")
    book.evaluate("setattr(made['a'].layout, 'height', '500px')")
    expect(page.locator(".a .screen")).to_have_css("height", "500px")

    draw_on(page, "c")
    draw_on(page, "d")
    expect(page.get_by_text("Drawn: 1", exact=True)).to_be_visible()
    assert book.evaluate("made['c'].value.count") == 0
    book.evaluate("setattr(made['c'], 'disabled', False), setattr(made['c'], 'budget', 10)")
    expect(page.locator(".c .count")).to_contain_text("10")
    draw_on(page, "c").expect_colour(on_slate(50, 50), SCREEN.chalk)

    page.evaluate("document.body.style.setProperty('--jp-layout-color0', 'rgb(250, 240, 230)')")
    expect(page.locator(".a .ardoise")).to_have_css("background-color", "rgb(250, 240, 230)")
