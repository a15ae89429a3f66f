"""The host's say over phones, and the way to their screens. Nothing listens until `turn_on`."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

from msgspec import Meta
from PySide6.QtCore import QObject, Signal

from halli_qt.bells.messages import (
    Introduced,
    Kind,
    OpenPhones,
    Phone,
    PhoneProblem,
    Phones,
    PhoneView,
    SetGuests,
    SetViews,
)
from halli_qt.bells.phones import address
from halli_qt.bells.phones.requests import BELL, FLIP
from halli_qt.flow.clock import Clock
from halli_qt.flow.input.bell_input import BellInput
from halli_qt.flow.input.bindings import Binding, Control
from halli_qt.flow.input.phone_texts import page_texts
from halli_qt.storage.settings import Settings

PHONE_RESOLUTION_MS = 8  # a good touch screen is read 120 times a second
NO_NETWORK = "no-network"
PARTY = "party"
_SECTION = "phones"
_ADVICE_AFTER_MS = 40_000
_CHECK_ADDRESS_EVERY_MS = 5000
_MOST_REMOVED = 100


@dataclass(frozen=True, slots=True)
class _StoredLink:
    secret: str = ""
    port: Annotated[int, Meta(ge=0, le=address.HIGHEST_PORT)] = 0
    phones: tuple[Phone, ...] = ()
    removed: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class _StoredPhones:
    on: bool = False
    purpose: str = PARTY
    chosen_address: str = ""
    links: dict[str, _StoredLink] = field(default_factory=dict)  # by purpose


class PhoneBells(QObject):
    """Each purpose, which is the party or a class, keeps its own link and its own phones."""

    changed = Signal()
    turned_on = Signal()
    turned_off = Signal()
    removed = Signal(str)  # the phone's id
    introduced = Signal(str, str, str)  # the phone's id, a name and an avatar; either may be empty

    def __init__(self, bells: BellInput, settings: Settings, clock: Clock, parent: QObject) -> None:
        super().__init__(parent)
        self._bells, self._settings = bells, settings
        self._stored = settings.load(_SECTION, _StoredPhones())
        self.on = self.closed = False
        self.none_got_through = False  # for so long that the host should be told why that may be
        self.networks: list[address.Network] = []
        self.address = self.link = ""
        self.problem: str | None = None  # a `PhoneProblem`, or NO_NETWORK
        # All that have come in since phones were turned on, even if locked or out of reach now.
        self.known: tuple[Phone, ...] = ()
        self._opening, self._views = OpenPhones(), SetViews()
        self._advice = clock.timer(self, self._advise)
        self._address_check = clock.timer(self, self._follow_address)
        bells.phones_reported.connect(self._take)
        bells.process.gave_up.connect(self._fail)

    @property
    def purpose(self) -> str:
        return self._stored.purpose

    @property
    def were_on(self) -> bool:
        """Whether phones were on when the app last closed, and have not been turned on since."""
        return self._stored.on and not self.on

    @property
    def has_moved(self) -> bool:
        """Whether a phone has yet to scan the code again, since the address has changed."""
        origins = {phone.origin for phone in self.known} - {""}
        return bool(self.link) and any(f"//{origin}/" not in self.link for origin in origins)

    def bell_of(self, phone: str) -> Binding:
        number = next((one.number for one in self.known if one.id == phone), 0)
        return Binding(Kind.PHONE, str(number), (Control(phone, BELL), Control(phone, FLIP)), True)

    def connected_bells(self, purpose: str) -> list[Binding]:
        connected = (one for one in self.known if one.connected and purpose == self.purpose)
        return [self.bell_of(one.id) for one in connected]

    def view_of(self, phone: str) -> PhoneView:
        return self._views.views.get(phone, self._views.others)

    def show(self, views: Mapping[str, PhoneView], others: PhoneView) -> None:
        """Sets what each phone shows, by its id, and what all other phones show."""
        if (order := SetViews(dict(views), others)) != self._views:
            self._views = order
            self._bells.order(order)
            self.changed.emit()

    def use_for(self, purpose: str) -> None:
        """Changes to that purpose's link and phones, without turning phones on or off."""
        if purpose != self.purpose:
            self._store(purpose=purpose)
            self._start_afresh()

    def turn_on(self, purpose: str = "") -> None:
        """Opens the link of that purpose, or else of the last one. After a problem, tries again."""
        self.use_for(purpose or self.purpose)
        if self.on and not self.problem:
            return
        self.on = True
        self._store(on=True)
        self._open()
        self._bells.process.start()
        self.turned_on.emit()

    def turn_off(self) -> None:
        self.on = False
        self._store(on=False)
        self._start_afresh()
        self.turned_off.emit()

    def new_link(self) -> None:
        """Shuts out whoever has the old link. A guest who scans the new one is who they were."""
        self._keep(secret="")
        self._open()

    def forget(self, purpose: str) -> None:
        """Drops that purpose's link and phones, for a new party or a class that is erased."""
        if purpose not in self._stored.links:
            return
        self._store(links={key: one for key, one in self._stored.links.items() if key != purpose})
        if purpose == self.purpose:
            self._start_afresh()

    def choose_address(self, chosen: str) -> None:
        self._store(chosen_address=chosen)
        if chosen != self.address:
            self._open()

    def set_closed(self, closed: bool) -> None:
        self.closed = closed
        self._announce()

    def remove(self, phone: str) -> None:
        self._keep(
            phones=tuple(one for one in self._link.phones if one.id != phone),
            removed=(*self._link.removed, phone)[-_MOST_REMOVED:],
        )
        self.known = tuple(one for one in self.known if one.id != phone)
        self.removed.emit(phone)
        self._announce()

    def retranslate(self) -> None:
        if self.on:
            self._announce()

    def _announce(self) -> None:
        if self.on:
            self._bells.order(page_texts())
            self._bells.order(SetGuests(self.closed, self._link.phones, self._link.removed))
        self._bells.order(self._opening)
        self.changed.emit()

    # What is stored

    @property
    def _link(self) -> _StoredLink:
        return self._stored.links.get(self.purpose, _StoredLink())

    def _keep(self, **change: Any) -> None:
        self._store(links=self._stored.links | {self.purpose: replace(self._link, **change)})

    def _store(self, **change: Any) -> None:
        if (stored := replace(self._stored, **change)) != self._stored:
            self._stored = stored
            self._settings.store(_SECTION, stored)

    # The server

    def _start_afresh(self) -> None:
        self.known, self.closed = (), False
        self._open()

    def _open(self) -> None:
        self._opening, self.link, self.none_got_through = OpenPhones(), "", False
        self.address = self._best_address() if self.on else ""
        self.problem = NO_NETWORK if self.on and not self.address else None
        self.known = tuple(replace(one, connected=False) for one in self.known)
        if self.address:
            if not address.SECRET.fullmatch(self._link.secret):
                self._keep(secret=address.new_secret())
            self._opening = address.opening(self.address, self._link.secret, self._link.port)
        if self.on:
            self._advice.start(_ADVICE_AFTER_MS)
            self._address_check.start(_CHECK_ADDRESS_EVERY_MS)
        self._announce()

    def _best_address(self) -> str:
        """The host's choice comes first, then the address at which most phones came in."""
        self.networks = list(filter(address.is_up, address.networks()))
        used = Counter(phone.origin.partition(":")[0] for phone in self._link.phones)
        return max(
            (network.address for network in self.networks),
            key=lambda one: (one == self._stored.chosen_address, used[one.partition(":")[0]]),
            default="",
        )

    def _follow_address(self) -> None:
        if not self.on:
            return
        self._address_check.start(_CHECK_ADDRESS_EVERY_MS)
        if any(phone.connected for phone in self.known):
            return  # the address works, and asking Windows for its adapters costs a frame
        before = self.networks
        if self._best_address() != self.address:
            self._open()
        elif self.networks != before:
            self.changed.emit()

    def _take(self, report: Phones | Introduced) -> None:
        if isinstance(report, Introduced):
            if self.on and report.phone not in self._link.removed:
                self.introduced.emit(report.phone, report.name, report.avatar)
        elif report.opening and report.opening == self._opening.id:
            self._take_state(report)

    def _take_state(self, state: Phones) -> None:
        self.problem = state.problem
        if state.link:
            # A server that has to start again then keeps the link that phones have.
            self.link, self._opening = state.link, replace(self._opening, port=state.port)
            phones = [one for one in state.phones if one.id not in self._link.removed]
            not_back = {one.id for one in self._link.phones} - {one.id for one in self.known}
            self.known = tuple(one for one in phones if one.connected or one.id not in not_back)
            self._keep(
                port=state.port, phones=tuple(replace(one, connected=False) for one in phones)
            )
        else:
            self.known = tuple(replace(one, connected=False) for one in self.known)
        if any(phone.connected for phone in self.known):
            self._advice.stop()
            self.none_got_through = False
        self._announce()

    def _fail(self) -> None:
        self._take(Phones(self._opening.id, problem=PhoneProblem.FAILED))

    def _advise(self) -> None:
        self.none_got_through = bool(self.link)
        self.changed.emit()
