from audit import inside, readers

PARAMETERS = """
p, runs, gamma, sizes = 0.1, 50, (1.5, 2.5), [10, 20]
practice.ranges(globals(), p=(0.05, 0.5), runs=(5, 99), gamma=(1.0, 3.0), sizes=(5, 40))
"""


def test_the_ranges_audit_leaves_the_defaults_to_the_build():
    cell = "p, runs = 0.5, 99\npractice.ranges(globals(), p=(0.05, 0.5), runs=(5, 99))"
    assert readers._ends(cell) == [{"runs": 5, "p": 0.05}, {"runs": 5, "p": 0.5}]


def test_a_brief_run_has_a_fifth_of_the_runs_and_at_least_four():
    variables = {"runs": 1000, "path_runs": 10, "long_runs": 3, "size": 9526}
    inside.interfere(variables, "", is_brief=True)
    assert variables == {"runs": 200, "path_runs": 4, "long_runs": 3, "size": 9526}


def test_the_ranges_audit_tries_each_end_and_one_number_for_the_lists():
    *cheap, costly = readers._ends(PARAMETERS)
    assert costly == {"runs": 99} and {settings.pop("runs") for settings in cheap} == {5}
    assert cheap == [
        *({"p": 0.05}, {"p": 0.5}),
        *({"gamma": (1.0, 2.5)}, {"gamma": (1.5, 3.0)}),
        *({"sizes": [5, 20]}, {"sizes": [10, 40]}),
        {"gamma": 1.5, "sizes": 10},
    ]
