"""Uploads, downloads and links, in a real browser."""

from playwright.sync_api import expect

from kit.files.class_files import read_games, write_room
from kit.rules.game import Note
from kit.rules.record import Entry, Record
from tests.browser.playing import press
from tests.tables.seating import sums_record

MENU = "import kit; widget = kit.play(); menu = widget.panel; widget"
ROSTER = "Nom;Prénom;Né le\nROYAN;Léandre;1/2/2016\nHAIE;Zoéline;5/6/2016".encode("cp1252")


def choose(page, label, path, data):
    path.write_bytes(data)
    with page.expect_file_chooser() as chooser:
        press(page, label)
    chooser.value.set_files(path)


def downloaded(page, label):
    with page.expect_download() as download:
        press(page, label)
    return download.value.suggested_filename, download.value.path().read_bytes()


def test_files_come_and_go_and_nothing_of_a_roster_reaches_the_saved_notebook(notebook, tmp_path):
    spy = "sent = []; widget.on_msg(lambda _, content, buffers: sent.extend(map(len, buffers)))"
    opened = notebook(MENU, spy)
    page, panel = opened.page, opened.page.locator(".ardoise")
    press(page, "Teacher", "Classes")
    choose(page, "Choose a file", tmp_path / "film.csv", bytes(12_000_000))
    expect(panel).to_contain_text("the limit is 5 MB")
    assert opened.evaluate("sent") == []
    choose(page, "Choose a file", tmp_path / "CE2.csv", ROSTER)
    expect(panel.get_by_label("The list")).to_have_value("Léandre\nZoéline")
    saved = opened.save()
    assert "application/vnd.jupyter.widget-state+json" in saved
    assert not any(secret in saved for secret in ("ROYAN", "andre", "éline", "/2016", '"buffers"'))
    press(page, "Keep this list", "Saved games")

    # More than the websocket takes in one message.
    game = sums_record("12345+-×=")
    padding = Entry(1, 0, notes=(Note("padding", 0, {"text": "x" * 11_000_000}),))
    room = [Record(game.header, (*game.entries, padding)), sums_record("67890+-×=")]
    choose(page, "Open files", tmp_path / "room.ardoise", write_room(room))
    expect(panel).to_contain_text("2 games were added")
    name, data = downloaded(page, "Download as one file")
    assert name.endswith(".ardoise")
    assert sorted(read_games(data, name), key=lambda each: -len(each.entries)) == room
    press(page, "Paper", "Shape cards")
    assert downloaded(page, "Download the PDF")[1].startswith(b"%PDF")


def test_a_copied_link_holds_no_token_and_opens_straight_on_its_set_up(notebook, lab):
    opened = notebook(MENU)
    page = opened.page
    press(page, "Français", "Sommes croisées", "6–7")
    page.evaluate(f"history.replaceState(null, '', '?token={lab.token}')")
    press(page, "Lien", "Copier le lien")
    expect(page.locator(".ardoise")).to_contain_text("Copié")
    press(page, "Fermer")
    field = page.get_by_label("Joueur 1")
    field.evaluate("(field) => field.removeAttribute('maxlength')")
    field.press("ControlOrMeta+v")
    link = field.input_value()
    assert link.startswith(lab.url)
    assert lab.token not in link

    opened.save()
    page.goto(f"{link}&token={lab.token}")  # Binder adds its new token in the same way.
    opened._wait_until_ready()
    opened.run()
    expect(page.get_by_role("button", name="6–7")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".ardoise")).to_contain_text("Sommes croisées")
    assert opened.evaluate("menu.form.setup.preset") == "6-7"
