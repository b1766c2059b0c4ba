"""Lists of Ark Nova's steps and verbs, from before each had a record of its own."""

from boardgames_qt.models.ark_nova.engine import STEPS
from boardgames_qt.models.ark_nova.verb_handlers import Asks
from boardgames_qt.models.ark_nova.verbs import VERBS

KEEPING = tuple(kind for kind, step in STEPS.items() if step.family == "keeps")
HANDLERS = {
    verb: record.handler for verb, record in VERBS.items() if not isinstance(record.handler, Asks)
}
