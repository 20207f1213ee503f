"""What the desk knows of the class before it is told: the list that was last used, and the age."""

from kit.files.binder import on_binder
from kit.files.practice_settings import last_class
from kit.rooms import messages as m
from kit.rooms.views import RoomView
from kit.rules.names import name_key

_NO_LIST = "desk"  # In place of a pupil's id: the age of a class that has no list.


def usual_list(room: RoomView | None = None) -> m.UseList | None:
    """Return the command that gives a room the last list, unless it has been set up otherwise."""
    if not (kept := last_class()):
        return None
    if room:
        listed = {name_key(pupil.name) for pupil in kept.pupils}
        is_theirs = all(name_key(p.name) in listed for each in room.members for p in each.pupils)
        if room.class_list or not is_theirs or (room.made_up_names and not on_binder()):
            return None
    return m.UseList(kept.pupils)


def class_ids(room: RoomView) -> list[str]:
    """Return the ids under which the class's ages are kept."""
    here = [pupil for member in room.members for pupil in member.pupil_ids]
    return [*here, *(pupil.id for pupil, _ in room.unseated), *[_NO_LIST] * (not room.class_list)]
