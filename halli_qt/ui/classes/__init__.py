"""Saved groups: a class, or a party's guests. Cheap to import: the screens load when needed."""

from halli_qt.ui.context import Context


def open_classes(context: Context) -> None:
    from halli_qt.ui.classes.guide import Guide

    context.room.leave()
    Guide(context).show_groups()
