"""A teacher changes an exercise of the course, and sees it at once."""

from playwright.sync_api import expect

OPENING = """
from kit import exercises as ex
work = ex.Workbook("Que veut dire =\\u00a0?", language="fr", based_on=3, teacher=True)
work.pages()
"""
EXERCISE = """
widget = work.add(1, ex.fill_gaps("Complète.", "8+4=□+6", answer=6), layout={"width": "600px"})
seen = []
widget.observe(lambda change: seen.append(change.new), "value")
widget
"""


def test_a_changed_exercise_has_its_key_its_size_and_a_value(notebook):
    opened = notebook(OPENING, EXERCISE)
    pages, exercise = (opened.page.locator(".ardoise").nth(place) for place in (0, 1))
    expect(pages).to_contain_text("(version adaptée)")
    expect(exercise.locator(".answer-key")).to_contain_text("Réponse")
    assert 580 <= exercise.bounding_box()["width"] <= 600

    field = exercise.locator("[data-key='blank 0']")
    field.fill("12")
    exercise.get_by_role("button", name="Vérifier").click()
    assert opened.wait_for("seen") == [12]
    opened.evaluate("setattr(widget, 'value', 6)")
    expect(field).to_have_value("6")
    expect(pages).to_contain_text("1 réussi sur 1")
