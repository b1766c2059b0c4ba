"""Where each released module and name has gone. Paths are below `boardgames_qt`.

A module that was renamed takes a line in `MODULES`. A name that was renamed, or that left its
module, takes a line in `NAMES`, whether or not the old module still exists. A method or property
that left its class takes a line in `MEMBERS`. What the app itself no longer needs is kept in a
module of this package, and forwarded to there.
"""

_BASE_GAME = "released.ark_nova_content"

# "old.module": "new.module"
MODULES: dict[str, str] = {
    "bots.alhambra.grounds": "bots.alhambra.palace_shape",
    "bots.ark_nova.grounds": "bots.ark_nova.sites",
    "views.scorer.files": "views.shell.scorer_page",
    "views.table.review_view": "views.shell.review_view",
    "views.scorer.entry": "views.table.entry",
    "views.table.hand": "views.table.pointer",
}

# "old.module": {"old_name": "new.module:new_name"}; without ":new_name" it keeps its name.
NAMES: dict[str, dict[str, str]] = {
    "views.table.hand": {"Hand": "views.table.pointer:Pointer"},
    "views.table.overlays": {"explanation": "views.table.pop_up:pop_up"},
    "bindings.counsel": {"Counsel": "bindings.hint_and_coach:HintAndCoach"},
    "cli.window": {"self_test": "cli.self_test"},
    "bots.levels": {"Bot": "bots.bot"},
    "bots.advice": {
        "Advisor": "bots.advisor",
        "Remark": "bots.advisor",
        "advisor_of": "bots.registry",
    },
    "views.table.note": {"note_sprites": "released.notes"},
    "views.table.table": {"table_for": "views.registry"},
    "views.scorer.scorer": {"scorer_for": "views.registry"},
    "views.alhambra": {"TABLE": "views.alhambra.table:AlhambraTable"},
    "views.harmonies": {"TABLE": "views.harmonies.table:HarmoniesTable"},
    "views.ark_nova": {"TABLE": "views.ark_nova.table:ArkNovaTable"},
    "bindings.library": {"Autosave": "bindings.autosave"},
    "bots.ark_nova.options": {"KEEPING": "released.ark_nova_steps"},
    "models.saves": {"write_atomically": "models.core.writing"},
    "models.ark_nova.choices": {"x_tokens_in_use": "models.ark_nova.choices:extra_strength_in_use"},
    "models.ark_nova.engine": {"ask": "models.ark_nova.offers"},
    "models.ark_nova.steps.sponsors": {"venom_shortfall": "models.ark_nova.obligations"},
    "models.alhambra": {"read_position": "released.positions:read_alhambra"},
    "models.alhambra.position": {"read_position": "released.positions:read_alhambra"},
    "models.alhambra.tableau": {"MOST_POINTS": "models.alhambra.estate"},
    "models.ark_nova": {"read_position": "released.positions:read_ark_nova"},
    "models.ark_nova.position": {
        "position_of": "released.positions",
        "read_position": "released.positions:read_ark_nova",
    },
    "models.ark_nova.board": dict.fromkeys(
        ("BONUSES", "BUILDINGS", "Board", "bonus_effect"), _BASE_GAME
    ),
    "models.ark_nova.cards": dict.fromkeys(
        (
            "ABILITIES",
            "ANIMALS",
            "BASE_PROJECTS",
            "CARDS",
            "FINAL_CARDS",
            "PROJECTS",
            "SPONSORS",
            "ZOO_DECK",
        ),
        _BASE_GAME,
    ),
    "models.ark_nova.effects": dict.fromkeys(("CATEGORIES", "COUNTS", "ICONS"), _BASE_GAME),
    "models.ark_nova.ids": dict.fromkeys(("TILES", "UNIVERSITIES"), _BASE_GAME),
    "models.ark_nova.maps": dict.fromkeys(("MAPS", "map_of"), _BASE_GAME),
    "models.ark_nova.secrets": {"final_cards_for": _BASE_GAME},
    "models.ark_nova.steps.attacks": dict.fromkeys(
        ("constrict", "exposed_rivals", "venom"), "models.ark_nova.verb_handlers"
    ),
    "models.ark_nova.steps.picking": dict.fromkeys(
        ("draw_final", "hunt", "perceive", "scavenge", "search", "take_project"),
        "models.ark_nova.verb_handlers",
    ),
    "models.ark_nova.steps.association": {"FreeTile": "models.ark_nova.steps.association_bonuses"},
    "models.ark_nova.steps.building": {
        **dict.fromkeys(("ExtraBonus", "FreeBuild"), "models.ark_nova.steps.free_building"),
        "FOR_SALE": _BASE_GAME,
        "building_effects": "models.ark_nova.gains",
        **dict.fromkeys(("MoveIn", "Vacate", "vacate"), "models.ark_nova.steps.lodging"),
    },
    "models.ark_nova.steps.turns": dict.fromkeys(
        ("ChooseMap", "Deal", "set_up"), "models.ark_nova.steps.setting_up"
    ),
    "models.ark_nova.steps.effects": {"HANDLERS": "released.ark_nova_steps"},
    "models.ark_nova.tableau": {
        "FIGURES": "models.ark_nova.park",
        "SPONSOR_OF": _BASE_GAME,
    },
    "models.core.positions": {"player_name": "released.positions"},
    "models.core.tableau": {
        "tableau_type": "models.registry",
        "given": "released.positions",
        "hex_cell": "models.core.positions",
        "listed": "released.positions",
        "name_in": "models.core.positions",
        "read_tableau": "released.positions",
    },
    "models.harmonies": {"read_position": "released.positions:read_harmonies"},
    "models.harmonies.position": {
        "HarmoniesPosition": "released.positions",
        "read_position": "released.positions:read_harmonies",
    },
    "models.harmonies.tableau": {
        "Colours": "models.harmonies.land",
        "TALLEST": "models.harmonies.land",
    },
    "models.registry": {"read_position": "released.positions"},
}

# "module": {"Class.member": "new.module:function or property"}
MEMBERS: dict[str, dict[str, str]] = {
    "models.ark_nova.board": {
        "BoardFigures.bonus_tiles": _BASE_GAME,
        "BoardFigures.cards_break_steps": _BASE_GAME,
        "BoardFigures.sides": _BASE_GAME,
        "BoardFigures.universities": _BASE_GAME,
    },
    "models.ark_nova.state": {"Zoo.unlocked": _BASE_GAME},
}
