"""Whether daily practice finds what is wrong, blames no sound pupil, and is at the right level.

The pupils are simulated, so these figures say nothing of real children.
"""

import os
from collections import Counter
from random import Random
from statistics import mean

from kit.course.progress.reteaching import to_reteach
from kit.course.progress.standing import standings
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


def is_found(pupil, random, choose):
    """Tell whether the teacher is shown the very method, or the very table, by the third day."""
    return any(
        each.mistake == pupil.planted_mistake
        if pupil.method
        else each.skill in pupil.planted_skills
        for day in practise(pupil, 3, random, choose)
        for each in shown(*day)
    )


def found(make, faults, choose):
    """Return, for each fault, the share of its pupils in whom it is found."""
    random = Random(SEED)
    return {
        fault: mean(is_found(make(fault, random, a), random, choose) for a in [*ABILITIES] * EACH)
        for fault in faults
    }


def blamed(days):
    """Return the shares of sound pupils who are ever given a mistake: now, and by "seen twice"."""
    random, now, twice = Random(SEED), [], []
    for age in [*AGES] * EACH * 3:
        history = list(practise(sound_pupil(age, random), days, random))
        now.append(any(each.mistake for day in history for each in shown(*day)))
        seen = Counter(each.mistake for each in history[-1][1] if each.mistake)
        twice.append(max(seen.values(), default=0) >= 2)
    return mean(now), mean(twice)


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
        ours, lot = (found(make, faults, choose) for choose in (its_own_series, by_lot))
        share, worst = mean(ours.values()), min(ours, key=ours.get)
        yield Figure(
            f"A planted {name} is shown within three days ({len(faults)} kinds)",
            f"{share:.0%}; least for {worst}, {ours[worst]:.0%}",
            f"{mean(lot.values()):.0%} with questions by lot",
            "90%",
            share >= 0.9,
        )
    for days in (3, 20):
        now, twice = blamed(days)
        what = f"A sound pupil is given a recurring mistake on any of {days} days"
        yield Figure(what, f"{now:.1%}", f"{twice:.0%} by “seen twice”", "5% at most", now <= 0.05)
    for ability in ABILITIES:
        ours, same = (right_first_time(ability, how) for how in (its_own_series, one_level_for_all))
        yield Figure(
            f"Right first time on days 3 to 10, {ability} pupils",
            _spread(ours),
            f"{_spread(same)}, at one level for all",
            "70 to 90%",
            0.7 <= mean(ours) <= 0.9,
        )
