"""The pictures on Ark Nova's score pad."""

from boardgames_qt.models.ark_nova.pad import ArkNovaPad
from boardgames_qt.views.ark_nova.art.icons import Icon
from boardgames_qt.views.scorer.pad_views import PadViews

PAD = PadViews(ArkNovaPad(), Icon)
