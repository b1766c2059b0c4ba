from boardgames_qt.bots.deadline import time_cap
from boardgames_qt.bots.racing import race, worth_of_lead


def run(field, results, deals=6):
    played = []

    def play(running):
        played.append("".join(running))
        return [results[one] for one in running]

    return race(field, play, lambda done: done / deals), played


def test_the_worse_half_drops_out_after_each_heat():
    results = {"a": 1, "b": 4, "c": 2, "d": 3}
    winner, played = run([(0, one) for one in results], results)
    assert (winner, played) == ("b", ["abcd"] * 3 + ["bd"] * 3)


def test_a_head_start_holds_until_the_deals_outweigh_it():
    field, results = [(0, "a"), (5, "b")], {"a": 1, "b": 0}
    assert [run(field, results, deals)[0] for deals in (4, 6)] == ["b", "a"]
    with time_cap(0):
        assert run(field, results) == ("b", [])


def test_a_sure_narrow_win_beats_a_gamble_on_a_wide_one():
    gamble = (worth_of_lead(20, doubt=3) + worth_of_lead(-4, doubt=3)) / 2
    assert worth_of_lead(2, doubt=0) > worth_of_lead(1, doubt=0) > gamble
