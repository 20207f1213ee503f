"""Whether daily practice finds what is wrong, blames no sound pupil, and is at the right level.

The pupils are simulated, so these figures say nothing of real children.
"""

import os
from collections import Counter
from math import inf
from random import Random
from statistics import mean

from kit.course.progress.reteaching import to_reteach
from kit.course.progress.standing import standings
from kit.course.skills.catalogue import SKILLS
from tests.benchmarks.children_methods import METHODS
from tests.benchmarks.figures import Figure
from tests.benchmarks.simulated_days import by_lot, its_own_series, one_level_for_all, practise
from tests.benchmarks.simulated_pupils import (
    ABILITIES,
    TABLE_AGES,
    ordinary_pupil,
    pupil_with_method,
    pupil_with_weak_table,
    sound_pupil,
)

# The constants were tuned with other seeds than this one.
SEED = int(os.environ.get("ARDOISE_SEED", "2027"))
AGES = range(6, 15)
EACH = 10  # Pupils for each age or planted fault, and each ability.


def shown(today, attempts):
    return to_reteach({"": attempts}, {"": standings(attempts, today)})


def day_found(pupil, random, choose, days):
    """Return the day on which the teacher is first shown the very method, or the very table."""
    for day, (today, attempts) in enumerate(practise(pupil, days, random, choose), 1):
        for each in shown(today, attempts):
            is_it = (
                each.mistake == pupil.planted_mistake
                if pupil.method
                else each.skill in pupil.planted_skills
            )
            if is_it:
                return day
    return inf


def days_found(make, faults, choose, days):
    """List each pupil's ability, and the day on which their fault is found."""
    random = Random(SEED)
    pupils = (make(fault, random, each) for fault in faults for each in [*ABILITIES] * EACH)
    return [(pupil.ability, day_found(pupil, random, choose, days)) for pupil in pupils]


def share_by(day, found, abilities=ABILITIES):
    return mean(when <= day for ability, when in found if ability in abilities)


def blamed(days):
    """Return the shares of sound pupils ever given a habit, help at their age, or "seen twice"."""
    random, found = Random(SEED), []
    for age in [*AGES] * EACH * 2:
        history = list(practise(sound_pupil(age, random), days, random))
        told = [each for day in history for each in shown(*day)]
        seen = Counter(each.mistake for each in history[-1][1] if each.mistake)
        found.append(
            (
                any(each.mistake for each in told),
                any(SKILLS[each.skill].ages[0] <= age for each in told),
                max(seen.values(), default=0) >= 2,
            )
        )
    return map(mean, zip(*found, strict=True))


def right_first_time(ability, choose):
    """Return each pupil's share of right first tries, from the third day to the tenth."""
    random, shares = Random(SEED), []
    for age in [*AGES] * EACH:
        history = list(practise(ordinary_pupil(age, ability, random), 10, random, choose))
        shares.append(mean(each.ok for each in history[-1][1][len(history[1][1]) :]))
    return shares


def _spread(shares):
    return (
        f"{mean(shares):.0%}; {mean(0.7 <= each <= 0.9 for each in shares):.0%} of pupils in range"
    )


def run():
    planted = (
        ("wrong method", pupil_with_method, METHODS),
        ("weak table", pupil_with_weak_table, TABLE_AGES),
    )
    for name, make, faults in planted:
        ours, lot = days_found(make, faults, its_own_series, 5), days_found(make, faults, by_lot, 3)
        each = ", ".join(f"{a} {share_by(3, ours, [a]):.0%}" for a in ABILITIES)
        yield Figure(
            f"A planted {name} is shown within three days ({len(ours)} pupils)",
            f"{share_by(3, ours):.0%} ({each}); {share_by(5, ours):.0%} within five",
            f"{share_by(3, lot):.0%} with questions by lot",
            "90%",
            share_by(3, ours) >= 0.9,
        )
    for days in (3, 20):
        now, helped, twice = blamed(days)
        what = f"A sound pupil is given a recurring mistake on any of {days} days"
        yield Figure(what, f"{now:.1%}", f"{twice:.0%} by “seen twice”", "5% at most", now <= 0.05)
        yield Figure(
            f"They need help in a skill of their age on any of {days} days", f"{helped:.0%}"
        )
    for ability in ABILITIES:
        ours, same = (right_first_time(ability, how) for how in (its_own_series, one_level_for_all))
        yield Figure(
            f"Right first time on days 3 to 10, {ability} pupils",
            _spread(ours),
            f"{_spread(same)}, at one level for all",
            "70 to 90%",
            0.7 <= mean(ours) <= 0.9,
        )
