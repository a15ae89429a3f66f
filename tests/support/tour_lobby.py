"""The tour's walk through a party. The test stands in for the phones' server."""

from halli_qt.bells.messages import Introduced
from halli_qt.flow.phases import Command, Phase
from tests.support.phone_tour import serve, touch
from tests.support.tour_party import GUESTS


def end_game(host, then):
    host.until_phase(Phase.WATCHING)
    host.session.do(Command.STOP)
    host.until_phase(then)


def party_game(host):
    host.click("Party")
    serve(host)
    yield "lobby-empty"
    numbers = range(1, len(GUESTS) + 1)
    serve(host, *numbers)
    host.bells.send(*(Introduced(f"phone:{n}", GUESTS[n - 1], "") for n in numbers))
    host.until(lambda: len(host.session.lineup.seats) == len(GUESTS))
    yield "lobby"
    host.click("Start the show")
    for number in (1, 2, 3):
        host.session.do(Command.WAIT)
        yield f"show-rule-{number}"
        host.click("Start")
        end_game(host, Phase.STANDINGS if number < 3 else Phase.PODIUM)
        if number == 1:
            host.session.do(Command.WAIT)
            yield "show-standings"
        if number < 3:
            host.click("Start")
    yield "show-podium"
    host.click("Back to the lobby")
    serve(host, *numbers, 10, away=[2])
    host.bells.send(Introduced("phone:10", GUESTS[1], ""))
    host.find("The same person")
    yield "lobby-namesake"
    host.click("The same person")
    host.click("Leaderboard")
    yield "leaderboard"
    host.click("Done")
    host.click("Table game")
    yield "party-games"
    host.click("Extreme")
    host.session.press(touch(1))
    yield "party-table"
    host.click("Back")
    host.click("Leaderboard")
    host.click("End the evening")
    yield "champion"
    host.click("New party")
    yield "new-party"
