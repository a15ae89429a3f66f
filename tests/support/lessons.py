"""Takes a `Host` through a tutorial or a practice."""

from halli_qt.flow.phases import Command, Phase


def skip_to(host, *phases):
    while host.session.phase not in phases:
        host.session.do(Command.NEXT_STEP)


def ring_once_heard(host):
    """Presses a key until the phase changes, since a press that comes too soon is no answer."""
    phase = host.session.phase
    host.until(lambda: host.session.phase is not phase or host.key("a"))


def answer_rightly(host, activity):
    """Returns whether the cards called for a ring."""
    skip_to(host, Phase.QUESTION)
    calls = activity.game.read(host.screen.board.shown.cards, activity.options).calls
    if calls:
        ring_once_heard(host)
    else:
        host.session.do(Command.NEXT_STEP)
    return calls
