"""Pictures that come up beside the cards, and go away by themselves."""

from collections.abc import Callable
from math import inf

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from halli_qt.ui.board.animator import Animator, springy
from halli_qt.ui.board.scene import TableScene
from halli_qt.ui.board.sprite import Layer, Sprite

POP_MS = 240


class Cues:
    """Each cue has a key, and a new cue replaces the one that had its key."""

    def __init__(self, scene: TableScene, animator: Animator) -> None:
        self._scene, self.animator = scene, animator
        self._shown: dict[object, Sprite] = {}
        self._stays: dict[object, object] = {}

    def __contains__(self, key: object) -> bool:
        return key in self._shown

    def show(
        self,
        key: object,
        rect: QRectF,
        paint: Callable[[QPainter], None],
        ms: float = inf,
        layer: Layer = Layer.CUE,
        like: str = "",
    ) -> Sprite:
        self.remove(key)
        sprite = self._shown[key] = Sprite(self._scene, layer)
        sprite.draw(rect, paint, like)
        self.keep(key, ms)
        return sprite

    def keep(self, key: object, ms: float) -> None:
        """Lets a cue stay for this long from now on."""
        self._stays[key] = stay = object()
        if ms < inf:
            self.animator.after(ms, lambda: self._stays.get(key) is stay and self._end(key))

    def pop(self, sprite: Sprite, start: float = 0.3, ms: float = POP_MS) -> None:
        """Lets a sprite spring to its full size, from the share `start` of it."""
        self.animator.flourish(ms, lambda done: sprite.zoom(start + (1 - start) * springy(done)))

    def remove(self, *keys: object) -> None:
        for key in keys:
            if key in self._shown:
                self._end(key)

    def finish(self) -> None:
        self.animator.finish()
        self.remove(*self._shown)

    def _end(self, key: object) -> bool:
        del self._stays[key]
        self._shown.pop(key).remove()
        return True
