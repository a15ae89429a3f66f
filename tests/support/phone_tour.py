"""The tour's walk through phones. The test stands in for their server, so nothing listens."""

from time import perf_counter_ns

from halli_qt.bells.messages import Kind, OpenPhones, Phone, Phones, Press
from halli_qt.flow.phases import Phase


def serve(host, *numbers, away=()):
    """Answers the newest order to open."""
    phones = host.session.phones
    known = tuple(Phone(f"phone:{n}", n, n not in away) for n in numbers)

    def answered():
        for order in host.bells.commands(OpenPhones)[-1:]:
            link = f"http://127.0.0.1:8642/{order.secret}"
            host.bells.send(Phones(order.id, link, 8642, known))
        return phones.link and phones.known == known

    host.until(answered)


def touch(number, t_ns=None, control="bell"):
    device, other = f"phone:{number}", "flip" if control == "bell" else "bell"
    t_ns = t_ns or perf_counter_ns()
    return Press(t_ns, Kind.PHONE, device, control, str(number), (other,), None, "bell", 3.2)


def phones(host):
    host.click("Check the bells")
    host.click("Phones")
    yield "check-phones-off"
    host.click("Use phones")
    serve(host)
    yield "check-phones-advice"
    serve(host, 1, 2)
    host.session.press(touch(2))
    yield "check-phones"
    host.click("Turn phones off")
    host.navigator.home()
    host.click("Classic")
    host.click("Use phones")
    serve(host)
    yield "join-phones-empty"
    host.click("Phones…")
    yield "join-phones-advice"
    serve(host, 1, 2, 3, 4, 5, away=(4,))
    for number in (1, 2, 3):
        host.session.press(touch(number))
    yield "join-phones-controls"
    host.click("Show the code")
    yield "join-phones"
    host.click("Start")
    host.until_phase(Phase.WATCHING)
    host.session.phones.turn_off()
    yield "pause-phones-off"
    host.click("Use phones")
    serve(host, 1)
    yield "pause-phones"
