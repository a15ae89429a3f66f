"""Asks for the activity, who plays and for how long: for the whole class, or for a workshop."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QCoreApplication, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QSpinBox, QWidget

from halli_qt.classroom.formats import FORMATS
from halli_qt.classroom.handicaps import has_a_little_one
from halli_qt.classroom.set_up import SetUp, SetUps, Way, players_to_choose
from halli_qt.flow.programme import link_purpose
from halli_qt.flow.programmes.tournament_plan import TournamentPlan
from halli_qt.rules.activities import Twist
from halli_qt.rules.game import FEWEST_PLAYERS
from halli_qt.storage.classes import ClassStore
from halli_qt.storage.pupil import Pupil
from halli_qt.storage.tournament import LARGEST_TEAM, MOST_MINUTES, SPEEDS, Format, Terms
from halli_qt.ui.classes.groups_screen import tile_grid
from halli_qt.ui.common import theme, words
from halli_qt.ui.common.adult_gate import ask_adult
from halli_qt.ui.common.context import Context
from halli_qt.ui.common.faces import by_name
from halli_qt.ui.common.screen import Screen
from halli_qt.ui.common.widgets import (
    Link,
    LinkTile,
    button,
    chooser,
    column,
    form,
    label,
    offer,
    panel,
    row,
    switch,
)
from halli_qt.ui.games.activities import ActivityChooser
from halli_qt.ui.tournament import pictures

translate = QCoreApplication.translate
_FEWEST_MINUTES = 5
_SECONDS, _CARDS = (None, 8, 5, 3, 2), (2, 3, 4)  # for a question of a lesson


class SetUpScreen(Screen):
    """As it stands, this sets up a workshop. The whole class's set-up adds to it."""

    start = Signal()
    small_groups_wanted = Signal()
    section = "workshop"  # of the class's `SetUps`
    fewest_players = 1

    def __init__(self, context: Context, store: ClassStore, group_id: str) -> None:
        super().__init__()
        self._phones, self._store, self._group_id = context.session.phones, store, group_id
        # A new class starts from the lesson's pace that the settings hold, if any.
        usual = SetUps(whole_class=context.session.settings.load("practice", SetUp()))
        self.set_up: SetUp = getattr(store.set_up(group_id, usual), self.section)
        set_up = self.set_up
        activity = ActivityChooser(
            set_up.activity_for(self.here),
            lambda one: self.choose(activity=one.key),
            practice=self.fewest_players == 1,
        )
        self._minutes = QSpinBox(minimum=_FEWEST_MINUTES, maximum=MOST_MINUTES)
        self._minutes.setSingleStep(_FEWEST_MINUTES)
        self._minutes.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
        self._minutes.setValue(set_up.minutes)
        self._minutes.setAccessibleName(translate("SetUpScreen", "Minutes"))
        self._minutes.valueChanged.connect(lambda value: self.choose(minutes=value))
        self._activity, self._form = activity, form(activity, self._minutes)
        self._form.insertRow(1, label(translate("SetUpScreen", "Who plays")), self._who())
        self._summary, self._problem = label(wrap=True), label(role="problem", wrap=True)
        self._start = button(translate("SetUpScreen", "Start"), self.confirm, "play", "primary")
        self._tablets = button(
            translate("SetUpScreen", "Tablets…"), self._show_tablets, "phone", "quiet"
        )
        self._footer = row(self._tablets, None, self._start)
        players = pictures.Canvas(self._draw_players)
        layout = column(
            self._top(),
            panel(column(self._form, margin=12)),
            players,
            self._summary,
            self._problem,
            self._footer,
            gap=10,
            margin=20,
        )
        layout.setStretchFactor(players, 1)
        self.setLayout(layout)
        self._refresh()
        self._start.setFocus()

    @property
    def here(self) -> list[Pupil]:
        return self.set_up.players(self._store, self._group_id).here

    def choose(self, **change: Any) -> None:
        self.set_up = replace(self.set_up, **change)
        self._store.keep_set_up(self._group_id, {self.section: self.set_up})
        self._refresh()

    def confirm(self) -> None:
        if self._start.isEnabled():
            self.start.emit()

    def _top(self) -> QLayout:
        return self.heading(translate("SetUpScreen", "Workshop"))

    def _who(self) -> QLayout:
        everyone = translate("SetUpScreen", "Everyone")
        choice = players_to_choose(self._store, self._group_id)
        names = {one.key: f"{one.name or everyone} ({len(one.here)})" for one in choice}
        chosen = self.set_up.players(self._store, self._group_id).key
        who = chooser(translate("SetUpScreen", "Who plays"), names, chosen, self._choose_players)
        small_groups = translate("SetUpScreen", "Small groups…")
        result = row(who, button(small_groups, self.small_groups_wanted.emit, "people"), gap=8)
        result.setStretch(0, 1)
        return result

    def _show_tablets(self) -> None:
        from halli_qt.ui.bell_check.phone_code import PhoneCorner

        self._phones.turn_on(link_purpose(self._group_id))
        hint = translate(
            "SetUpScreen", "Scan this code once with each tablet. They then serve every group."
        )
        done = button(translate("SetUpScreen", "Done"), self.uncover, "check", "primary")
        code = row(None, PhoneCorner(self._phones), None)
        self.ask(column(label(hint, wrap=True), code, row(None, done)))

    def _choose_players(self, key: str) -> None:
        """The activity that is shown stays, even if it was only the usual one for their age."""
        self.choose(who=key, activity=self._activity.activity.key)

    def _refresh(self) -> None:
        enough = len(self.here) >= self.fewest_players
        self._start.setEnabled(enough)
        self._summary.setText(self._describe() if enough else "")
        too_few = translate("SetUpScreen", "Too few of these children are here today.")
        self._problem.setText(self._warn() if enough else too_few)
        for line in (self._summary, self._problem):
            line.setHidden(not line.text())
        self.update()

    def _describe(self) -> str:
        return translate(
            "SetUpScreen",
            "Children tap their own picture, and then any bell that they will use. "
            "One practises, and two to four play. "
            "Only an adult can leave the workshop.",
        )

    def _warn(self) -> str:
        return ""

    def _draw_players(self, painter: QPainter, rect: QRectF) -> None:
        pictures.draw_crowd(painter, by_name(self.here), rect, theme.px(110))


class WholeClassScreen(SetUpScreen):
    way_chosen = Signal()  # each way has its own questions, so the screen is then made anew
    tutorial_wanted = Signal()
    section = "whole_class"

    def __init__(
        self,
        context: Context,
        store: ClassStore,
        group_id: str,
        plan: TournamentPlan,
        earlier: Link | None,
    ) -> None:
        """`earlier` leads to the stored tournament."""
        self._plan, self._earlier = plan, earlier
        self.learners: list[Pupil] = []  # who take turns in a lesson, unless all answer at once
        is_lesson = store.set_up(group_id, SetUps()).whole_class.way is Way.LESSON
        self.fewest_players = 1 if is_lesson else FEWEST_PLAYERS
        super().__init__(context, store, group_id)
        if is_lesson:
            self._form.setRowVisible(self._minutes, False)
            self._tablets.hide()
            tutorial = button(self.tr("Learn it in a minute"), self.tutorial_wanted.emit, "book")
            self._footer.insertWidget(0, tutorial)
        elif earlier:
            self._footer.insertWidget(2, offer(earlier))

    @property
    def _terms(self) -> Terms:
        return self._plan.terms(self._group_id, self.set_up)

    def confirm(self) -> None:
        stored, earlier = self._plan.stored, self._earlier
        at_stake = stored and stored.heats and not stored.finished
        if not (earlier and at_stake and self.set_up.way is Way.TOURNAMENT):
            super().confirm()
            return
        text = self.tr("A new one takes its place. Its games still count towards progress.")
        anew, start = self.tr("Start a new one"), super().confirm
        self.ask(
            column(
                label(self.tr("A tournament is not finished"), "title", centred=True),
                label(text, centred=True, wrap=True),
                offer(earlier, "primary"),
                button(anew, lambda: ask_adult(self, anew, start, detail=text), "play", "danger"),
                button(self.tr("Cancel"), self.uncover, "close"),
            )
        )

    def _formats(self) -> dict[Format, tuple[str, str]]:
        return {
            Format.RELAY: (self.tr("Relay"), self.tr("A team lines up at each bell.")),
            Format.ROTATION: (self.tr("Everyone in turn"), self.tr("Short games at the bells.")),
            Format.WINNER_STAYS: (self.tr("Winner stays on"), self.tr("Short games at the bells.")),
            Format.KNOCK_OUT: (self.tr("Knock-out"), self.tr("The best go through to a final.")),
        }

    def _top(self) -> QLayout:
        self._more = button(self.tr("More"), self._show_more, "gear", "quiet")
        ways = {
            Way.TOURNAMENT: ("", "flag", ""),
            Way.LESSON: (self.tr("Lesson"), "book", self.tr("On the board, with no bells.")),
            Way.TOGETHER: (self.tr("All together"), "people", self.tr("A bell or tablet each.")),
        }
        self._tiles = {}
        for way, (title, icon, hint) in ways.items():
            self._tiles[way] = LinkTile(Link(title, icon, partial(self._choose_way, way)), hint)
            self._tiles[way].setCheckable(True)
            self._tiles[way].setChecked(way is self.set_up.way)
        tiles = tile_grid([*self._tiles.values()], len(ways))
        return column(self.heading(self.tr("Whole class"), self._more), tiles, gap=10)

    def _choose_way(self, way: Way) -> None:
        """Only a lesson can ask for the missing part."""
        self.choose(way=way, activity=self.set_up.activity.removesuffix(f"/{Twist.MISSING_PART}"))
        self.way_chosen.emit()

    def _who(self) -> QLayout:
        if self.set_up.way is not Way.LESSON:
            return super()._who()
        here = by_name(self.here)

        def choose(first: int | None) -> None:
            self.learners = [] if first is None else here[first:] + here[:first]
            self._refresh()

        names = {None: self.tr("Whole class")} | {n: one.name for n, one in enumerate(here)}
        return row(chooser(self.tr("Who plays"), names, None, choose))

    def _refresh(self) -> None:
        self._tiles[Way.TOURNAMENT].set_words(*self._formats()[self._terms.format])
        self._more.setHidden(self.set_up.way is Way.TOGETHER or bool(self.learners))
        super()._refresh()

    def _describe(self) -> str:
        if self.learners:
            text = self.tr("Every bell rings for {0}. The answers count in this child's progress.")
            return text.format(self.learners[0].name)
        if self.set_up.way is Way.LESSON:
            return self.tr("The class says whether to ring. Then the board shows why.")
        if self.set_up.way is Way.TOGETHER:
            return self.tr("Everyone rings at once, for points. Nobody is ever out.")
        terms, form = self._terms, FORMATS[self._terms.format]
        plan = form.plan(terms, len(self.here))
        if form.in_lines:
            lines = [
                self.tr("Those in front play one round, then go to the back of their line."),
                self.tr("Turns for each player: about {0}").format(plan.rounds),
            ]
            return " ".join(lines)
        lines = [
            self.tr("Heats: {0}").format(len(plan.sizes)),
            self.tr("Length of a heat: {0}").format(words.clock_time(plan.heat_ms)),
            *([self.tr("Then a final for the best {0}").format(terms.bells)] * plan.final),
        ]
        return " · ".join(lines)

    def _warn(self) -> str:
        terms = self._terms
        minutes = FORMATS[terms.format].plan(terms, len(self.here)).minutes
        if self.set_up.way is not Way.TOURNAMENT or minutes <= terms.minutes:
            return ""
        return self.tr("It takes about {0} min for everyone to have a turn.").format(minutes)

    def _draw_players(self, painter: QPainter, rect: QRectF) -> None:
        if self.set_up.way is Way.TOURNAMENT and self._terms.format is Format.RELAY:
            pupils = {one.id: one for one in self.here}
            lines = self._plan.lines(self._group_id, self.set_up)
            pictures.draw_teams(painter, [[pupils[one] for one in line] for line in lines], rect)
        else:
            super()._draw_players(painter, rect)

    def _show_more(self) -> None:
        is_lesson = self.set_up.way is Way.LESSON
        done = row(None, button(self.tr("Done"), self.uncover, "check", "primary"))
        if self._terms.format is Format.RELAY and not is_lesson:
            done.insertWidget(0, button(self.tr("Make new teams"), self._make_new_teams, "dice"))
        fields = self._lesson_fields() if is_lesson else self._tournament_fields()
        self.ask(column(label(self.tr("More"), "title"), form(*fields), done))
        fields[0].setFocus()

    def _lesson_fields(self) -> Sequence[QWidget]:
        set_up, choose, by_hand = self.set_up, self.choose, self.tr("Step by hand")
        paces = {n: self.tr("%n second(s) each", "", n) if n else by_hand for n in _SECONDS}
        pace = chooser(self.tr("Pace"), paces, set_up.seconds, lambda n: choose(seconds=n))
        if self._activity.activity.options.most_piles:
            return [pace]
        name, counts = self.tr("Cards on the table"), {n: str(n) for n in _CARDS}
        return [pace, chooser(name, counts, set_up.cards, lambda n: choose(cards=n))]

    def _tournament_fields(self) -> Sequence[QWidget]:
        """Lists only what means something in the chosen format."""
        terms, choose, form = self._terms, self.choose, FORMATS[self._terms.format]
        formats = {one: texts[0] for one, texts in self._formats().items()}
        sizes = {size: self.tr("Teams of {0}").format(size) for size in range(1, LARGEST_TEAM + 1)}
        sizes[1] = self.tr("One player")
        paces = (self.tr("Much slower"), self.tr("Slower"), self.tr("To suit who is playing"))
        speeds = dict(zip(SPEEDS, (*paces, self.tr("Faster"), self.tr("Much faster")), strict=True))
        is_usual = has_a_little_one(self.here)

        def be_gentle(on: bool) -> None:
            choose(little_ones=None if on == is_usual else on)

        gentle = is_usual if terms.little_ones is None else terms.little_ones
        size, ranked = self.tr("At each seat"), self.tr("Show who is ahead")
        fields = (
            chooser(self.tr("Tournament"), formats, terms.format, self._choose_format),
            not form.in_lines
            and chooser(size, sizes, terms.team_size, lambda v: choose(team_size=v)),
            chooser(self.tr("Speed"), speeds, terms.speed, lambda v: choose(speed=v)),
            switch(self.tr("Gentle rules, for children under 6"), gentle, be_gentle),
            not form.puts_out and switch(ranked, terms.ranked, lambda on: choose(ranked=on)),
            switch(self.tr("One bell for everyone"), terms.one_bell, lambda v: choose(one_bell=v)),
        )
        return [one for one in fields if one]

    def _choose_format(self, form: Format) -> None:
        self.choose(format=form)
        self._show_more()

    def _make_new_teams(self) -> None:
        self._plan.make_new_teams(self._group_id)
        self.uncover()
        self.update()
