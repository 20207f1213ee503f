"""Slates up and a led lesson, on the desk and the projector of a real server."""

import asyncio
from datetime import date

from kit.course.own_lesson import OwnLesson, Paragraph, Question
from kit.course.progress.attempt import Attempt
from kit.course.skills.catalogue import SKILLS
from kit.course.skills.class_questions import Topic
from kit.files.own_lessons import keep_lesson
from kit.files.practice_settings import pin
from kit.games.exercise_moves import Submit, WorkOn
from kit.language import Translator
from kit.rooms import messages as m
from kit.rules.drawing.elements import Circle
from kit.rules.drawing.sketch import Draw
from kit.rules.record import Pupil
from kit.screens.desk import needed_skill as needs
from kit.screens.desk.desk import DeskPanel
from kit.screens.projected.topic_picker import topic_picker
from kit.ui.nodes import box
from kit.ui.panel import BrowserRequest
from tests.rooms.serving import done, move, until
from tests.screens.desk import test_live_class as live
from tests.screens.desk.test_live_class import attribute, hosting, projected, sees, tap
from tests.ui.pressing import buttons, gesture, on_slate, press, styled, write

running, server = live.running, live.server

NAMES = ("Anatole", "Bogdan", "Cyrielle", "Dorian")
FIRST, SECOND = list(SKILLS)[:2]


def wall(host):
    """The words on the projector."""

    def texts(tree):
        return [tree] if isinstance(tree, str) else [t for each in tree[2] for t in texts(each)]

    return " ".join(" ".join(texts(attribute(host, "projects"))).split())


async def on_the_wall(host, text):
    await until(lambda: text in wall(host))


async def question(link, number):
    await until(lambda: link.room.slates and link.room.slates.number == number)
    return link.room.slates.question


async def hold_up(link, pupils, texts, number=1):
    await question(link, number)
    for pupil, text in zip(pupils, texts, strict=False):
        await until(lambda pupil=pupil: pupil.seat.snapshot.game == "slates")
        await done(pupil, move(pupil, Submit(str(number), text)))


async def type_question(host, text):
    await tap(host, "Choose a question", "My question")
    write(host, "Your question", text)
    await tap(host, "Ask the class")


def test_answers_are_counted_then_turned_over_then_marked_and_never_named(server):
    async def scenario():
        host, link, pupils = await hosting(server, names=NAMES)
        await type_question(host, "62-28")
        await hold_up(link, pupils, ("34", "46", "46"))
        await on_the_wall(host, "3 of 4 have answered")
        assert f"{link.room.code[:3]}-{link.room.code[3:]}" in wall(host)
        assert [name for name in NAMES if name in host.tree.text] == ["Dorian"]
        for shown in (wall(host), styled(host, "blackboard")[0].text):
            assert not {"34", "46"} & set(shown.split())

        await tap(host, "Turn them over")
        await on_the_wall(host, "46 2 slates 34 1 slate")
        assert not {"Right", "Wrong", "Smaller"} & set(wall(host).split())

        await tap(host, "Mark them")
        await on_the_wall(host, "34 Right 1 slate In the ones")
        assert "46 Wrong 2 slates Smaller digit from larger Maybe you took" in wall(host)
        assert not any(word in projected(host) for word in (*NAMES, "animal"))

        await tap(host, "46")
        assert "34 Right" not in wall(host)
        assert "each column. In the ones" in wall(host)
        await tap(host, "All the answers", "A similar question")
        like = await question(link, 2)
        assert "smaller_from_larger" in SKILLS[like.skill].mistakes
        await on_the_wall(host, "0 of 4")
        await tap(host, "Stop")
        await until(lambda: "Start" in buttons(host))

    asyncio.run(scenario())


def test_an_answer_that_two_methods_give_names_both(server):
    async def scenario():
        host, link, pupils = await hosting(server, names=NAMES[:1])
        await type_question(host, "52-27")
        await hold_up(link, pupils, ("35",))
        await tap(host, "Turn them over", "Mark them")
        await on_the_wall(host, "Two methods give this")
        assert "Smaller digit from larger" in wall(host)
        assert "Ten exchanged but not taken off" in wall(host)
        await tap(host, "35")
        assert "25 Right" not in wall(host)
        assert "Which was yours? In the ones" in wall(host)

    asyncio.run(scenario())


def test_a_slate_is_hidden_before_or_after_the_turn_and_names_come_on_request(server):
    async def scenario():
        host, link, pupils = await hosting(server, names=NAMES)
        await type_question(host, "Your favourite word")
        await hold_up(link, pupils, ("<b>rude", "moon", "Moon", "sun"))
        await sees(host, "Everyone has answered")
        await tap(host, "Look first")
        assert not any(name in host.tree.text for name in NAMES)
        await tap(host, "Show the names", "<b>rude Anatole Hide")
        await sees(host, "Anatole Show again")
        await tap(host, "Close", "Turn them over")
        await on_the_wall(host, "2 slates sun 1 slate")
        assert "rude" not in projected(host) + host.tree.text
        await tap(host, "sun", "All the answers", "See or hide slates", "sun Hide")
        await until(lambda: "sun" not in wall(host))
        await tap(host, "Close", "Next question")  # There is nothing to mark.
        assert "Ask the class" in buttons(host)
        assert "favourite" not in str([n.attributes.get("value") for n in host.tree.walk()])

    asyncio.run(scenario())


def test_one_press_starts_a_series_and_a_double_press_skips_no_stage(server):
    def press_on(host):
        scope = host.tree.attributes["scope"]
        request = BrowserRequest("act", "go on", scope)
        host.receive(request)
        return request

    async def scenario():
        host, link, _ = await hosting(server, names=NAMES[:1])
        await tap(host, "Slates up", "7")  # The age is asked once.
        assert SKILLS[(await question(link, 1)).skill].ages[0] <= 7
        assert link.room.slates.is_young
        for label in ("Turn them over", "Mark them", "Next question"):
            await until(lambda label=label: label in buttons(host))
            request = press_on(host)
            host.receive(request)
            await until(lambda request=request: host.tree.attributes["scope"] != request.scope)
            host.receive(request)
        await done(host.desk.console.link, m.Switch("locked", False))  # All before it is done.
        slates = host.desk.console.link.room.slates
        assert (slates.number, slates.stage) == (2, "writing")

        await question(link, 2)
        await tap(host, "Stop")
        await until(lambda: not link.room.slates)
        pin(link.room.members[0].pupil_ids, SECOND)
        await tap(host, "Slates up")
        assert (await question(link, 1)).skill == SECOND

        other = DeskPanel()  # As after a restart: it goes on with the skill.
        await tap(other, "Turn them over", "Mark them", "Next question")
        assert (await question(link, 2)).skill == SECOND
        await tap(host, "Show the class")
        assert NAMES[0] not in host.tree.text
        assert styled(host, "qr-code")

    asyncio.run(scenario())


def test_a_skill_that_a_quarter_of_the_class_needs_comes_first(monkeypatch):
    pupils = [Pupil(id=f"id{n}", name=f"Pupil {n}") for n in range(8)]
    misses = [Attempt(skill=FIRST, level=1, ok=False, day=date.today())] * 8
    for weak, expected in ((1, ""), (2, FIRST)):
        attempts = {pupil.id: misses for pupil in pupils[:weak]}
        monkeypatch.setattr(needs, "attempts_of", lambda _, attempts=attempts: attempts)
        assert needs.needed_skill(pupils) == expected
    pin([pupil.id for pupil in pupils], SECOND)
    assert needs.needed_skill(pupils) == SECOND


def test_skills_are_offered_by_area_with_all_the_tables_of_the_year():
    shown = box("", topic_picker(Topic(8), Translator("en"), print))
    names = (Translator("en")(SKILLS[f"table_{n}"].name) for n in range(2, 11))
    assert " ".join(names) in shown.text


def test_a_question_is_drawn_and_its_drawings_make_a_wall(server):
    async def scenario():
        host, link, pupils = await hosting(server, names=NAMES[:2])
        await tap(host, "Choose a question", "My question", "Ask the class")
        await sees(host, "Write a few words first")
        press(host, "Add a drawing")
        gesture(host, on_slate(10, 10), on_slate(50, 50))
        press(host, "Done", "Drawing", "Ask the class")
        assert (await question(link, 1)).exercise.task.backdrop.given.count == 1
        for pupil in pupils:
            await until(lambda pupil=pupil: pupil.seat.snapshot.game == "slates")
            await done(pupil, move(pupil, WorkOn("1", Draw((Circle((50, 50), 17),)))))
        await hold_up(link, pupils, ("", ""))
        await on_the_wall(host, "2 of 2")
        assert "small-slate" not in projected(host)
        await tap(host, "Turn them over")
        await until(lambda: projected(host).count("small-slate") == 2)

        await tap(host, "Choose a question", "Tiles")
        write(host, "Type a sum", "2+3=5")
        await tap(host, "Make an exercise", "Use these tiles", "Ask the class")
        assert sorted((await question(link, 2)).exercise.task.form.rack) == sorted("2+3=5")

    asyncio.run(scenario())


def test_a_lessons_exercises_are_asked_in_turn(server):
    async def scenario():
        questions = (Question(text=f"Question {n}?", answer=str(n)) for n in (1, 2, 3))
        keep_lesson(OwnLesson(title="Mine", pages=(Paragraph(text="Read."), *questions)))
        host, _, _ = await hosting(server, names=NAMES[:1])
        await tap(host, "Choose a question", "Lesson", "Mine", "2 Question 2?")
        await on_the_wall(host, "Question 2?")
        await tap(host, "Turn them over", "Mark them", "Next question")
        await on_the_wall(host, "Question 3?")

    asyncio.run(scenario())


def test_a_lesson_is_led_with_a_vote_and_goes_on_after_slates_up(server):
    async def scenario():
        host, link, pupils = await hosting(server, names=NAMES[:3])
        await tap(host, "Choose a question", "Lesson", "Make it true", "Lead the lesson")
        await on_the_wall(host, "How many")
        assert "Previous page" not in buttons(host)
        for text in ("Is this true?", "Change one tile", "Keep 5"):
            await tap(host, "Next page")
            await on_the_wall(host, text)
        vote = (await question(link, 1)).exercise.task
        yes, no = (option.value for option in vote.options)
        await hold_up(link, pupils, (yes, no, yes))
        await on_the_wall(host, "3 of 3")
        await tap(host, "Show the votes")
        await on_the_wall(host, "Yes 2 votes No 1 vote")
        outcome = vote.then.split("\n")[0]
        assert outcome not in wall(host)
        await tap(host, "See what happens")
        await on_the_wall(host, outcome)

        await tap(host, "Next page")
        await on_the_wall(host, "0 of 3 have found it")
        await tap(host, "Slates up", "Turn them over", "Mark them", "Next page")
        await until(lambda: link.room.led_page == 5 and not link.room.slates)
        await tap(host, "Let them go on alone", "Lead the lesson")
        await until(lambda: "Next page" in buttons(host))
        assert host.desk.console.link.room.led_page == 5

    asyncio.run(scenario())
