from kit.tables.server_load import Load


def test_the_load_is_judged_by_the_second_and_falls_again():
    clock = {"now": 0, "worked": 0}
    load, found = Load(lambda: clock["now"], lambda: clock["worked"]), []
    for now, worked in ((0.5, 0.5), (1, 0.9), (1.5, 0.9), (2, 1.2), (12, 8)):
        clock |= {"now": now, "worked": worked}
        found.append(load.is_high())
    assert found == [False, True, True, False, True]
