"""Each player presses to take a seat. The game then starts by itself."""

from collections.abc import Sequence
from functools import partial
from math import ceil, sqrt
from time import perf_counter_ns

from PySide6.QtWidgets import QApplication, QGridLayout, QWidget

from halli_qt.bells.messages import Kind
from halli_qt.flow.joining import Joining
from halli_qt.flow.programmes.quick_game import QuickGame
from halli_qt.rules.bots import usual_level
from halli_qt.rules.modes.table import TABLE
from halli_qt.rules.modes.together import ALL_TOGETHER
from halli_qt.ui.bell_check.phone_code import PhonesOnDemand
from halli_qt.ui.bell_check.problems import trouble
from halli_qt.ui.common import theme
from halli_qt.ui.common.bell_kinds import kind_of
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.namesake_offer import NamesakeOffer
from halli_qt.ui.common.sound import Sound
from halli_qt.ui.common.widgets import (
    Link,
    button,
    column,
    label,
    offer,
    panel,
    picture,
    row,
    spaced,
    switch,
)
from halli_qt.ui.games import look_of
from halli_qt.ui.play.join_crowd import Crowd, WaitingGuests
from halli_qt.ui.play.join_seats import IN_ONE_ROW, EmptySeat, SeatPanels, TakenSeat
from halli_qt.ui.play.readiness import StartCountdown
from halli_qt.ui.play.step_screen import StepScreen

_HEADING_HEIGHT = 60  # the countdown lies over it


class JoinScreen(StepScreen):
    hears_keys = True

    def __init__(
        self,
        context: Context,
        programme: QuickGame,
        joining: Joining,
        links: Sequence[Link],
        mend: Link,
    ) -> None:
        super().__init__(context)
        self._programme, self._joining, session = programme, joining, context.session
        self._view, plan = joining.view(), programme.plan
        self._panels = SeatPanels(context, joining, self, offers_classes=not plan.in_party)
        self._seats = spaced(QGridLayout(), 14)
        self._taken: dict[str, TakenSeat] = {}
        self._empty: list[EmptySeat] = []
        self._arranged: object = None
        self._add_bot = partial(joining.add_bot, usual_level(plan.game))
        self._has_earlier_players = programme.has_earlier_players
        self._prompt = label(role="heading", centred=True, wrap=True)
        self._devices = label(role="hint", wrap=True)
        self._mend = button(mend.text, mend.follow, "warning")
        self._same = button(
            self.tr("Same players as last time"), programme.seat_earlier_players, "again"
        )
        self._wait = offer(context.actions.wait)
        self._shared = switch(self.tr("One bell for everyone"), False, self._switch_shared)
        self._together = switch(self.tr("All together"), False, self._switch_together)
        self._waiting = WaitingGuests(
            None if plan.in_party else partial(self._switch_together, True)
        )
        self._namesake = NamesakeOffer(context.session)
        self._crowd = Crowd(context, joining)
        self._crowd.seat_chosen.connect(self._panels.edit)
        self._crowd_area = self._surround_crowd()

        self._bells = bells = [
            picture(f"icons/{kind_of(kind).icon}", 48) for kind in (Kind.HID, Kind.MIDI, Kind.KEY)
        ]
        players = column(self._seats, self._waiting, self._crowd_area, self._namesake, gap=10)
        players.setStretchFactor(self._seats, 1)
        players.setStretchFactor(self._crowd_area, 1000)
        middle, status = row(players, gap=14), row(self._mend)
        if not plan.in_party:  # where the lobby has the code
            self._phones = PhonesOnDemand(session.phones, self)
            middle.addWidget(self._phones.corner)
            status.addWidget(self._phones.button)
        status.insertWidget(0, self._devices, 1)
        start = offer(context.actions.start, "primary")
        title = look_of(plan.game, programme.choices.options).title
        heading = self.heading(title, *(offer(one, "quiet") for one in links))
        heading.addStrut(theme.px(_HEADING_HEIGHT))
        heading.insertLayout(3, row(*bells, None, gap=8), 1)
        layout = column(
            heading,
            self._prompt,
            middle,
            status,
            row(column(self._shared, self._together, gap=2), None, self._same, self._wait, start),
            gap=8,
        )
        layout.setStretchFactor(middle, 1)
        self.set_stage(layout)
        self.countdown = StartCountdown(session, self)

        self.follow(joining.changed, self._show_view)
        self.follow(session.changed, self._show_view)
        self.follow(session.bell_names.changed, self._show_view)
        self.follow(joining.greeted, self._cheer)
        self.follow(session.devices_changed, self._show_devices)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        self.follow(app.focusChanged, self._on_focus)
        self.tick(self._show_countdown)
        self._show_view()
        self._show_devices()
        context.sounds.say(self._prompt.text())

    def _surround_crowd(self) -> QWidget:
        self._note = label(role="problem", centred=True, wrap=True)
        self._more_players = [
            button(self.tr("Mouse or touch"), self._join_by_pointer, "pointer", bare=True),
            button(self.tr("Add a robot"), self._add_bot),
        ]
        return panel(column(self._note, self._crowd, row(None, *self._more_players)), role="")

    def _join_by_pointer(self) -> None:
        self._session.tap(perf_counter_ns(), len(self._view.seats))

    def _switch_shared(self, on: bool) -> None:
        if on != self._view.seating.one_bell:
            self._programme.share_bell(on)

    def _switch_together(self, on: bool) -> None:
        if on != self._is_crowd:
            self._programme.switch_mode(ALL_TOGETHER if on else TABLE)

    @property
    def _is_crowd(self) -> bool:
        return not self._programme.mode.own_piles

    def _on_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        if new and any(seat.isAncestorOf(new) for seat in self._taken.values()):
            self._context.actions.wait.trigger()

    def _show_view(self) -> None:
        before, self._view = self._view, self._joining.view()
        view, seating, is_crowd = self._view, self._view.seating, self._is_crowd
        self._show_seats()
        self._crowd_area.setHidden(not is_crowd)
        if is_crowd:
            self._crowd.show_view(view)
            self._note.setText(self._about_the_crowd())
            for one in self._more_players:
                one.setEnabled(not view.full)
        self._waiting.show_view(view)
        is_settled = bool(seating.invited) or self._programme.plan.in_party
        self._together.setChecked(is_crowd)
        self._together.setHidden(seating.one_bell or is_settled)
        self._shared.setChecked(seating.one_bell)
        self._shared.setHidden(is_crowd or is_settled)
        self._same.setVisible(self._has_earlier_players and not view.seats)
        self._show_countdown()
        if view.expected and view.expected[:1] != before.expected[:1]:
            self._context.sounds.say(self._prompt.text())

    def _show_seats(self) -> None:
        view = self._view
        most = 0 if self._is_crowd else view.seating.most_players
        ids = [one.id for one in view.seats[:most]]
        if (arranged := (ids, most, view.seating.one_bell)) != self._arranged:
            self._arranged = arranged
            gone = [self._taken.pop(one) for one in list(self._taken) if one not in ids]
            for seat in (*gone, *self._empty):
                if seat.isAncestorOf(self.focusWidget() or self):
                    self.setFocus()  # else it passes to the next button, for Enter to press
                seat.hide()
                seat.deleteLater()
            for one in ids:
                if one not in self._taken:
                    self._taken[one] = TakenSeat(self._panels, one, most <= IN_ONE_ROW)
            self._empty = [
                EmptySeat(self._session, view, seat, self._add_bot)
                for seat in range(len(ids), most)
            ]
            self._lay_out([*(self._taken[one] for one in ids), *self._empty])
        for taken in self._taken.values():
            taken.show_view(view)

    def _lay_out(self, seats: Sequence[QWidget]) -> None:
        while self._seats.takeAt(0):
            pass
        most = len(seats)
        columns = IN_ONE_ROW if most <= IN_ONE_ROW else max(3, ceil(sqrt(most * 1.5)))
        for number, seat in enumerate(seats):
            self._seats.addWidget(seat, *divmod(number, columns))
            self._seats.setColumnStretch(number % columns, 1)
            self._seats.setRowStretch(number // columns, 1)

    def _about_the_crowd(self) -> str:
        view = self._view
        if view.expected:
            text = self.tr(
                "Still without a bell, and so not playing: {0}. Click a player to call them."
            )
            return text.format(len(view.expected))
        if view.full:
            return self.tr("At most {0} can play at once.").format(len(view.seats))
        return self.tr("Everyone rings at once, for points. Nobody is ever out.")

    def _what_next(self) -> str:
        view = self._view
        if view.expected and not view.full:
            return self.tr("{0}, press your bell!").format(view.expected[0].name)
        if view.seating.one_bell and not view.shared_bell:
            return self.tr("Hit the button or pad that everyone will share")
        if (seat := view.awaiting_flipper) is not None:
            text = self.tr("{0}: press a second key or pad, to turn your cards")
            return text.format(view.seats[seat].name)
        silent = [one for one in view.seats if not (one.ready or one.away)]
        if view.bells_start and silent and self.countdown.seconds:
            return self.tr("Ring now, or the game starts without you")
        on_phones = any(bell.kind is Kind.PHONE for one in view.seats for bell in one.bells)
        if view.seating.lends_bells and on_phones:
            return self.tr("Tap your phone. Or hit a pad or buzzer for each, from left to right")
        if view.bells_start and silent:
            return self.tr("Ring your bell to start")
        if view.full:
            return self.tr("All seats are taken")
        if view.seating.one_bell:
            return self.tr("Put the bell in the middle, and add the players")
        if self.countdown.seconds:
            return self.tr("Get ready! Anyone else? Press now to join")
        if view.complete:
            return self.tr("Anyone else? Press to join. Then click Start")
        return self.tr("Press your buzzer, your drum pad or a key to join")

    def _cheer(self, seat: int) -> None:
        person = self._joining.view().seats[seat].id
        if self._taken[person].cheer() if person in self._taken else self._crowd.cheer(person):
            self._context.sounds.play(Sound.of_seat(seat))

    def _show_countdown(self) -> None:
        self.countdown.refresh(self._prompt.y())
        counting = self.countdown.seconds > 0
        for picture_of_a_bell in self._bells:
            picture_of_a_bell.setHidden(counting)
        self._wait.setVisible(counting)
        if self.cover is None:
            self._prompt.setText(self._what_next())

    def _show_devices(self) -> None:
        devices = self._session.devices
        ready = [one.name for one in devices.devices if not one.problem]
        problem = trouble(devices)
        self._mend.setVisible(problem is not None)
        plugged_in = self.tr("Plugged in: {0}").format(", ".join(ready))
        nothing = self.tr("No buzzer or drum pad yet. Plug one in at any time.")
        self._devices.setText(problem or (plugged_in if ready else nothing))
