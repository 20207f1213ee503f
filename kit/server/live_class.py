"""The extension of the live class: its routes are public, except the desk's, which needs a key."""

import os
import secrets
import time
from functools import partial

from jupyter_server.serverapp import ServerApp

from kit.files.places import rooms_file
from kit.rooms import limits
from kit.rooms.invitations import DESK_VARIABLE, ROUTE, SERVER_VARIABLE
from kit.rooms.pupil_connection import SHORTEST_SECRET
from kit.rooms.school import School
from kit.screens.warm_up import warm_up
from kit.server.activity import note_activity
from kit.server.addresses import network_addresses, own_address
from kit.server.extension import add_routes, sweep_periodically
from kit.server.page_sockets import PupilSocket
from kit.server.pages import INVITATION_ROUTE, InvitationHandler
from kit.server.room_sockets import DeskSocket, SeatSocket
from kit.server.sessions import Sessions
from kit.server.static import STATIC_ROUTE, StaticHandler


def _load_jupyter_server_extension(app: ServerApp) -> None:
    settings, sessions = app.web_app.settings, Sessions()
    school = settings["ardoise_school"] = School(rooms_file())
    school.base_url, school.devices = app.base_url, limits.most_devices()
    school.addresses = partial(network_addresses, app)
    school.played = partial(note_activity, settings)
    if len(os.environ.get(DESK_VARIABLE, "")) < SHORTEST_SECRET:
        os.environ[DESK_VARIABLE] = secrets.token_urlsafe(32)
    for_notebooks = {"school": school, "key": os.environ[DESK_VARIABLE]}
    add_routes(
        app,
        {
            f"{ROUTE}api/seat": (SeatSocket, for_notebooks),
            f"{ROUTE}api/desk": (DeskSocket, for_notebooks),
            f"{ROUTE}api/page": (PupilSocket, {"sessions": sessions}),
            STATIC_ROUTE: (StaticHandler, {}),
            INVITATION_ROUTE: (InvitationHandler, {}),
        },
    )

    def sweep() -> None:
        long_ago = time.monotonic() - limits.SILENT_SECONDS
        for socket in list(settings.get("ardoise_sockets", ())):
            if isinstance(socket, SeatSocket) and socket.heard < long_ago:
                socket.hang_up()
        sessions.sweep()
        school.sweep()
        if school.rooms:
            warm_up()

    sweep_periodically(app, sweep)
    # Until the loop runs, the port could still change.
    app.io_loop.add_callback(lambda: os.environ.update({SERVER_VARIABLE: own_address(app)}))
