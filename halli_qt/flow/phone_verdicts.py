"""Tells each phone in a game what its tap did and where its player stands."""

from dataclasses import replace

from PySide6.QtCore import QCoreApplication, QObject, Signal

from halli_qt.bells.messages import PhoneView, Tone
from halli_qt.flow import durations
from halli_qt.flow.clock import Clock
from halli_qt.flow.game import GameController
from halli_qt.flow.phases import Phase
from halli_qt.rules.outcomes import Answer, Decided, Excused, Verdict
from halli_qt.rules.placings import finish, times_out
from halli_qt.rules.table import Table

translate = QCoreApplication.translate


def place_in_words(place: int, of: int) -> str:
    endings = {
        1: translate("PhoneVerdicts", "{0}st of {1}"),
        2: translate("PhoneVerdicts", "{0}nd of {1}"),
        3: translate("PhoneVerdicts", "{0}rd of {1}"),
    }
    other = translate("PhoneVerdicts", "{0}th of {1}")
    return endings.get(place if place < 20 else place % 10, other).format(place, of)


def too_late(view: PhoneView) -> PhoneView:
    why = translate("PhoneVerdicts", "The Wi-Fi held your tap up")
    return replace(view, headline=translate("PhoneVerdicts", "Too late"), detail=why)


class PhoneVerdicts(QObject):
    """It follows only what the table is told to show, so it cannot give a call away."""

    changed = Signal()

    def __init__(self, game: GameController, clock: Clock) -> None:
        super().__init__(game)
        self._game, self._clock, self._header = game, clock, game.match.header
        self._table = game.match.shown_table
        self._told: dict[int, PhoneView] = {}
        self._rang: set[int] = set()
        self._decision: Decided | None = None
        self._shown = clock.timer(self, self._tell_decision)
        game.turned.connect(self._forget)
        game.undone.connect(self._forget)
        game.rang.connect(self._rang.add)
        game.excused.connect(self._tell_excuse)
        game.decided.connect(self._wait_for_screen)
        game.table_changed.connect(self._take_table)
        game.came_too_late.connect(self._tell_too_late)

    def view(self, seat: int) -> PhoneView:
        table = self._table
        view = self._told.get(seat, PhoneView())
        if seat in table.out:
            return PhoneView(headline=self.tr("You're out"), tone=Tone.BAD, tappable=False)
        if self._game.machine.is_in(Phase.SUSPENDED) and seat not in self._told:
            view = PhoneView(detail=self.tr("Paused"), tappable=False)
        elif self._header.ranked and len(set(map(table.cards_of, table.still_in))) > 1:
            ahead = sum(table.cards_of(one) > table.cards_of(seat) for one in table.still_in)
            standing = place_in_words(ahead + 1, len(table.seats))
            view = replace(view, detail=" · ".join(filter(None, (view.detail, standing))))
        return replace(view, playing=True)

    def at_the_end(self, seat: int) -> PhoneView:
        if not self._header.ranked:
            return PhoneView(headline=self.tr("Well played!"), tone=Tone.GOOD, tappable=False)
        referee = self._game.match.referee
        out_at = times_out(referee.outcomes)
        finishes = [finish(referee.table, out_at, one) for one in referee.table.seats]
        if not (ahead := sum(other > finishes[seat] for other in finishes)):
            return PhoneView(headline=self.tr("You win!"), tone=Tone.GOOD, tappable=False)
        return PhoneView(headline=place_in_words(ahead + 1, len(finishes)), tappable=False)

    def _take_table(self, table: Table) -> None:
        if self._shown.remainingTime() < 0:
            self._table = table
            self.changed.emit()

    def _forget(self) -> None:
        self._rang.clear()
        if self._told:
            self._told.clear()
            self.changed.emit()

    def _tell(self, seat: int, view: PhoneView) -> None:
        self._told[seat] = view
        self.changed.emit()

    def _tell_excuse(self, excuse: Excused) -> None:
        is_early = excuse.verdict is Verdict.EARLY
        headline = self.tr("Too early") if is_early else self.tr("Just too late")
        self._tell(excuse.seat, PhoneView(headline=headline, detail=self.tr("It costs nothing")))

    def _tell_too_late(self, seat: int) -> None:
        self._tell(seat, too_late(PhoneView()))

    def _wait_for_screen(self, decision: Decided) -> None:
        self._decision = decision
        self._shown.start(self._clock.real_ms(durations.VERDICT_SHOWN))

    def _tell_decision(self) -> None:
        decision = self._decision
        assert decision
        self._table = decision.table
        if decision.verdict is Verdict.WON:
            slower = PhoneView(headline=self.tr("Someone was quicker"))
            self._told = dict.fromkeys(self._rang, slower) | {
                seat: view for seat, view in self._told.items() if view.tone is Tone.NEUTRAL
            }
        self._told |= {one.seat: self._describe(one, decision) for one in decision.answers}
        self.changed.emit()

    def _describe(self, answer: Answer, decision: Decided) -> PhoneView:
        points = f"{answer.points:+}".replace("-", "−") if answer.points else ""
        if answer.verdict is not Verdict.WON:
            words = self.tr("Wrong ring")
            return PhoneView(headline=points or words, detail=points and words, tone=Tone.BAD)
        headline = points if self._header.ranked else ""
        return PhoneView(
            headline=headline or self.tr("Well seen!"),
            detail=self._margin(answer, decision),
            tone=Tone.GOOD,
        )

    def _margin(self, answer: Answer, decision: Decided) -> str:
        """Gives no milliseconds to little ones, or where a handicap or a bell blurs them."""
        header, others = self._header, [one for one in decision.answers if one.seat != answer.seat]
        if header.for_little_ones or not header.ranked:
            return ""
        if answer.seat in decision.before.marked and answer.place is None:
            return self.tr("Right, after a wrong ring")
        gap = answer.t - min((one.t for one in others if one.place is not None), default=answer.t)
        finest = max(player.resolution_ms for player in header.players)
        is_exact = abs(gap) >= max(1, finest) and not any(header.setup.options.handicap_ms)
        if answer.place == 0:
            return self.tr("First by {0} ms").format(round(-gap)) if is_exact else self.tr("First")
        if is_exact and gap > 0:
            return self.tr("{0} ms behind the first").format(round(gap))
        return self.tr("Right")
