"""Laying out each game's table by mouse and keys."""

from PySide6.QtCore import Qt

from boardgames_qt.models.ark_nova.editions import BASE
from boardgames_qt.views.ark_nova.scorer.card_search import cards_matching

Key = Qt.Key


def test_alhambra_built_by_dragging_scores_as_the_command_does(clerk, agrees_with_the_command):
    table = clerk("alhambra")
    table.drag("box:garden-8-NE", "1,0")
    table.click("box:tower-11")
    table.click("-1,0")
    table.drag("box:arcades-9", "reserve")
    table.drag("box:garden-10", "collector")
    table.click("player:1")
    table.drag("box:pavilion-8", "0,1")
    table.click("earlier")
    table.type("30")
    assert table.shown_totals() == [21 + (20 + 12) // 2 + 2, 16 + 30]
    assert agrees_with_the_command(table)["winners"] == ["2"]
    assert table.text("verdict") == "Player 2 wins"
    table.click("scoring:1")
    agrees_with_the_command(table)
    assert table.text("verdict") == "In the lead: Player 2"


def test_a_clashing_wall_is_foretold_then_marked_until_it_is_mended(clerk):
    table, reason = clerk("alhambra"), "A wall may only meet another wall."
    table.pick_up("box:garden-8-NE")
    table.move("-1,0")
    assert table.layer("aim")["remark"].art.text == reason
    table.drop("-1,0")
    assert table.text("fault") == reason
    wall = table.sprite("fault:0").rect
    assert wall.intersects(table.sprite("0:garden-8-NE").rect)
    assert wall.intersects(table.sprite("fountain").rect)
    table.click("player:1")
    assert table.sprite("fault") is None
    assert table.text("verdict") == "Player 1 breaks a rule, so there is no winner yet."
    table.click("verdict")
    table.pick_up("0:garden-8-NE")
    table.drop("1,0")
    assert table.sprite("fault") is None
    assert table.text("verdict") == "No winner yet: Player 2 is still to be entered."


def test_tiles_swap_change_owner_and_go_back_into_the_box(clerk):
    table = clerk("alhambra")
    for tile, cell in (("tower-11", "1,0"), ("garden-10", "0,1"), ("arcades-9", "0,-1")):
        table.drag(f"box:{tile}", cell)
    table.drag("0:tower-11", "0,1")
    table.drag("0:arcades-9", "box")
    assert table.scorer.player.standing == {(0, 1): "tower-11", (1, 0): "garden-10"}
    table.right_click("0:garden-10")
    table.click("player:1")
    table.drag("box:tower-11", "1,0")
    assert table.players == [{}, {"palace": [{"at": [1, 0], "tile": "tower-11"}]}]


def test_the_keyboard_alone_lays_a_tile_and_takes_it_off(clerk):
    table = clerk("alhambra")
    for key in (Key.Key_PageDown, Key.Key_Tab, Key.Key_Space, Key.Key_Space):
        table.key(key)
    (tile,) = table.scorer.tableau.players[1].standing.values()
    assert table.scorer.verdict.faults == {}
    while table.view.pointer.pointed.id != f"1:{tile}":
        table.key(Key.Key_Backtab)
    table.key(Key.Key_Delete)
    assert table.players == [{}, {}]


def test_harmonies_built_by_dragging_scores_as_the_command_does(clerk, agrees_with_the_command):
    table = clerk("harmonies")
    table.drag("box:brown+brown+green", "c3")
    table.drag("box:gray", "e1")
    table.drag("box:gray", "e1")
    table.drag("box:gray", "e2")
    table.click("box:blue")
    for cell in ("a1", "a2", "a3"):
        table.click(f"cell:{cell}")
    table.key(Key.Key_Escape)
    table.drag("box:cube", "a1")
    table.drag("box:otter", "cards")
    table.click("card:otter:1")
    table.click("box:lion")
    table.click("box:deer")  # it takes the lion's place
    table.click("card:deer:1")
    assert table.players[0]["spirit"] == {"card": "deer", "placed": True}
    parts = agrees_with_the_command(table)["players"][0]["parts"]
    assert (parts["trees"], parts["mountains"], parts["water"]) == (7, 4, 5)
    assert parts["animals"] and parts["spirit"]
    table.click("player:1")
    table.click("player:remove")
    player = agrees_with_the_command(table)["players"][0]
    assert table.text("sheet:suns:0") == str(player["suns"])


def test_a_stack_moves_with_its_cube_and_a_bad_one_is_marked(clerk):
    table = clerk("harmonies")
    table.drag("box:blue", "a1")
    table.drag("box:cube", "a1")
    table.drag("cell:a1", "b2")
    assert table.players[0] == {"board": {"b2": ["blue"]}, "cubes": ["b2"]}
    table.scorer.change_player(
        table.scorer.player.with_stack("b2", ("blue", "red"))
    )  # as a file may
    assert table.text("fault").startswith("b2 holds a stack that cannot be built")
    assert table.sprite("fault:0").rect == table.sprite("cell:b2").rect
    table.right_click("cell:b2")
    assert "cubes" not in table.players[0]
    table.right_click("cell:b2")
    assert table.players[0] == {}


def test_turning_the_board_over_keeps_the_stacks_that_have_no_cell_there(clerk):
    table = clerk("harmonies")
    table.drag("box:green", "a5")
    table.click("side:B")
    assert table.text("fault") == "Side B has no cell “a5”."
    table.drag("cell:a5", "g4")
    assert table.players[0] == {"board": {"g4": ["green"]}}
    assert table.sprite("fault") is None


def test_ark_nova_built_by_dragging_scores_as_the_command_does(clerk, agrees_with_the_command):
    table = clerk("ark_nova")
    table.click("appeal")
    table.type("72", Key.Key_Tab)
    table.type("16", Key.Key_Tab)
    table.type("8")
    table.click("reputation:plus")
    table.wheel("x_tokens", -2)
    table.click("building:1")  # the map's empty enclosure, beside its kiosk
    table.drag("box:pavilion", "a3")
    table.pick_up("box:enclosure_2")
    table.key(Key.Key_R)
    table.drop("e4+f4")
    table.key(Key.Key_4)
    table.type("01")
    table.type("favorite")
    table.click("tab:sponsors")
    table.drag("box:203", "cards")
    table.click("universities:science_2")
    table.click("partner_zoos:asia")
    table.click("upgraded:build")
    assert table.players[0] == {
        "map": "A",
        "appeal": 72,
        "conservation": 16,
        "reputation": 9,
        "x_tokens": 2,
        "upgraded": ["build"],
        "partner_zoos": ["asia"],
        "universities": ["science_2"],
        "buildings": [
            {"kind": "kiosk", "cells": ["a4"]},
            {"kind": "enclosure_3", "cells": ["a5", "a6", "b6"], "occupied": True},
            {"kind": "pavilion", "cells": ["a3"]},
            {"kind": "enclosure_2", "cells": ["e4", "f4"]},
        ],
        "animals": [401],
        "sponsors": [203],
        "final_cards": [7],
    }
    parts = agrees_with_the_command(table)["players"][0]["parts"]
    assert (parts["conservation"], parts["kiosk_income"]) == (18, 2)
    assert (table.text("end:0:name"), table.sprite("end:0:gain").art.amount) == ("Favorite Zoo", 2)


def test_overlapping_buildings_are_marked_and_a_new_map_takes_the_printed_ones_away(clerk):
    table = clerk("ark_nova")
    table.drag("box:pavilion", "a4")
    assert table.text("fault") == "Another building stands on a4."
    table.click("map:3")
    assert table.players[0]["buildings"] == [{"kind": "pavilion", "cells": ["a4"]}]
    assert table.sprite("fault") is None


def test_building_over_rock_is_pointed_out_unless_a_sponsor_allows_it(clerk):
    table = clerk("ark_nova")
    table.drag("box:enclosure_2", "b2+b3")
    assert table.text("caution") == "A building covers rock or water"
    assert table.sprite("caution:b2") and not table.sprite("caution:b3")
    assert table.scorer.verdict.faults == {}
    table.key(Key.Key_2)
    table.type("19")
    assert table.sprite("caution") is None


def test_a_unique_building_brings_its_sponsor_and_stands_only_once(clerk):
    table = clerk("ark_nova")
    table.drag("box:sponsor_255", "c3+d4")
    table.drag("box:sponsor_255", "e3+f4")
    assert table.players[0]["sponsors"] == [255]
    assert table.players[0]["buildings"][2:] == [{"kind": "sponsor_255", "cells": ["e3", "f4"]}]


def test_what_no_file_could_hold_is_refused_with_its_reason(clerk):
    table = clerk("ark_nova")
    for continent in ("africa", "americas", "asia", "australia", "europe"):
        table.click(f"partner_zoos:{continent}")
    assert table.said() == "A zoo has at most 4 partner zoos."
    assert len(table.players[0]["partner_zoos"]) == 4
    table.click("appeal")
    table.type("200")
    assert table.layer("complaint")["objection"].art.text == "200 is out of range; use 0 to 113."
    assert table.scorer.player.appeal == 0


def test_cards_are_found_by_number_or_by_name_in_either_language():
    assert cards_matching("003", BASE)[0] == cards_matching("3", BASE)[0] == "final_3"
    assert cards_matching(" LION", BASE)[0] == cards_matching("사자", BASE)[0] == "402"
    assert cards_matching("zzz", BASE) == cards_matching(" ", BASE) == []
