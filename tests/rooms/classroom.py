"""A room with no server: requests and commands are plain calls."""

import secrets

from kit.games.setup import make_setup
from kit.rooms import make_views
from kit.rooms import messages as m
from kit.rooms.pupil_requests import handle_request
from kit.rooms.school import School
from kit.rooms.teacher_commands import handle_command
from kit.rules.codec import decode, encode

SUMS = make_setup(game="crossed_sums")


def at_once(coroutine):
    """Return what a coroutine returns. With no event loop, it has nothing to wait for."""
    try:
        coroutine.send(None)
    except StopIteration as end:
        return end.value
    raise AssertionError("It waits for a worker.")


class Classroom:
    """A device is known by the name under which it came in, which stands for its digest."""

    def __init__(self, folder, choices=SUMS, names=""):
        self.school = School(folder / "rooms.sqlite")
        self.room = self.school.open(choices)
        self.enter(*names)

    def reopen(self):
        self.school.store.close()
        self.school = School(self.school.path)
        self.room = self.school.reopen(self.room.plan.code)

    def enter(self, *names):
        for name in names:
            self.room.present[name] = []
            self.request(name, m.Enter((name,)))

    def request(self, device, request, id_=None):
        at_once(handle_request(self.room, device, request, id_ or secrets.token_hex(4)))

    def order(self, *commands, id_=None):
        for order in commands:
            at_once(handle_command(self.room, order, id_ or secrets.token_hex(4)))

    def play(self, device, move, id_=None):
        self.request(device, m.Play(self.snapshot(device).table, m.raw(move)), id_)

    def rule(self, device, move):
        """Make the teacher's move at a device's table."""
        self.order(m.Play(self.snapshot(device).table, m.raw(move)))

    def records(self):
        return [saved.record() for saved in at_once(self.room.played_games())]

    def member(self, device):
        return self.room.plan.member_with(device)

    def place(self, device):
        return make_views.pupil_view(self.room, self.member(device))

    def snapshot(self, device):
        return decode(encode(self.place(device).snapshot), m.EncodedSnapshot).read()

    @property
    def desk(self):
        return make_views.room_view(self.room)

    def standing(self, device):
        return next(
            each.standing for each in self.desk.members if each.id == self.member(device).id
        )
