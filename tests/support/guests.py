"""Stands in for the phone server of a session that has no window."""

from halli_qt.bells.messages import Introduced, Kind, OpenPhones, Phone, Phones, Press, SetViews

NAMES = ("Ana", "Ben", "Cem", "Dora", "Eli", "Finn", "Gus", "Hana", "Ivo", "Jo", "Kim", "Lou")


def last_order(host, kind):
    host.let_pass(0)
    return next((one for one in reversed(host.bells.commands) if isinstance(one, kind)), kind())


def connect(host, *numbers, away=()):
    """These phones have scanned the code, and all but those that are away are connected."""
    phones = tuple(Phone(f"phone:{n}", n, n not in away) for n in numbers)
    order = last_order(host, OpenPhones)
    host.bells.reported.emit(Phones(order.id, f"http://127.0.0.1:9/{order.secret}", 9, phones))


def introduce(host, number, name, avatar=""):
    host.bells.reported.emit(Introduced(f"phone:{number}", name, avatar))


def touch(host, number, control="bell", ago_ms=0, doubt_ms=2):
    t_ns, other = host.clock.ns - round(ago_ms * 1e6), "flip" if control == "bell" else "bell"
    device = f"phone:{number}"
    return Press(t_ns, Kind.PHONE, device, control, str(number), (other,), None, "bell", doubt_ms)


def view_of(host, number):
    order = last_order(host, SetViews)
    return order.views.get(f"phone:{number}", order.others)


def words_on(host, number):
    view = view_of(host, number)
    return view.headline, view.detail


def open_party(host, guests):
    """Opens the lobby, where so many guests scan the code and name themselves, from phone 1 on."""
    from halli_qt.flow.programmes.party import Lobby

    lobby = Lobby(host.session, with_phones=True)
    lobby.go_on()
    connect(host, *range(1, guests + 1))
    for number, name in enumerate(NAMES[:guests], 1):
        introduce(host, number, name)
    return lobby


def seated(host):
    return [one.name for one in host.session.lineup.people]
