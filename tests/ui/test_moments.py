"""What the table shows and plays, frame by frame."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QPushButton

from halli_qt.flow import durations
from halli_qt.flow.phases import Command, Phase
from halli_qt.rules.activities import Activity
from halli_qt.rules.games import CLASSIC, EXTREME, JUNIOR
from halli_qt.rules.modes.together import ALL_TOGETHER
from halli_qt.rules.options import Severity
from halli_qt.rules.setup import deal
from halli_qt.sound.messages import AudioOutput
from halli_qt.storage.record import FlipMode, Pacing
from halli_qt.storage.settings import Choices
from halli_qt.ui.board import lettering, news, photo_finish, turn_prompt
from halli_qt.ui.board.flights import LooseCard
from halli_qt.ui.board.sprite import Layer
from halli_qt.ui.common import painting
from halli_qt.ui.common.bell_looks import look_of_bell
from halli_qt.ui.common.sound import Music, Sound
from tests.support.film import Film
from tests.support.guests import connect, touch
from tests.support.playing import begin
from tests.support.records import position
from tests.support.tour_together import start

FRUITS = ("plum1", "lemon1", "banana1", "strawberry1")
LITTLE = Choices.little_ones(EXTREME).options


def pig_after(rounds, options=None):
    """Four seats, and nothing to ring on until the first seat's pig."""
    piles = [
        f"{fruit} " * rounds + ("pig " if not seat else "") + f"{fruit} " * 6
        for seat, fruit in enumerate(FRUITS)
    ]
    return position(EXTREME, *piles, options=options)


@pytest.fixture
def film(qapp, strict):
    started = []

    def start(**preferences):
        while started:
            started.pop().close()
        started.append(Film(640, 480, **preferences))
        return started[0]

    yield start
    for one in started:
        one.close()


def spy(monkeypatch, module, name, pick):
    seen, real = [], getattr(module, name)

    def note(*given, **named):
        seen.append(pick(*given, **named))
        real(*given, **named)

    monkeypatch.setattr(module, name, note)
    return seen


@pytest.fixture
def numbers(monkeypatch):
    """The large lettering that was drawn, and how high."""
    return spy(
        monkeypatch, lettering, "draw_outlined", lambda _, text, rect, colour: (text, rect.height())
    )


@pytest.fixture
def announced(monkeypatch):
    return spy(monkeypatch, news, "paint", lambda _painter, _rect, item: item.text)


def win(host, rounds, *seats, options=None, apart_ms=20):
    host.start(pig_after(rounds, options), Pacing(500))
    host.until(lambda: host.match.pot > 4 * rounds)
    host.let_pass(200)
    for seat in seats:
        host.press(host.key(seat))
        host.let_pass(apart_ms)


def played(host):
    return [name for _, command, name, _ in host.heard if command == "play"]


def music(host):
    gains = {name: gain for _, command, name, gain in host.heard if command == "loop"}
    return {name: gain for name, gain in gains.items() if gain}


@pytest.mark.slow
def test_the_pot_grows_and_a_bigger_win_looks_bigger(film, numbers):
    for rounds in (1, 7):
        host = film()
        win(host, rounds, 2)
        host.let_pass(300)
    assert [text for text, _ in numbers[:7]] == ["Go!", *"12345", "+5"]
    heights = dict(numbers)
    assert heights["+29"] > 1.5 * heights["+5"]
    assert heights["29"] > heights["5"]


def test_the_winners_face_outlasts_the_losers_and_leaves_with_the_next_card(film):
    host = film()
    win(host, 1, 2, 0, 1)
    cues = host.view.animations.cues
    host.until_phase(Phase.WATCHING)
    assert "ringer" in cues
    assert not [seat for seat in range(4) if ("hand", seat) in cues]
    host.until_phase(Phase.LIFTING)
    assert "ringer" not in cues


def test_a_race_can_still_be_read_after_a_quick_next_card(film):
    host = film()
    win(host, 1, 2, 0)
    host.until_phase(Phase.LIFTING)
    assert "race" in host.view.animations.cues
    host.let_pass(2500)
    assert "race" not in host.view.animations.cues


def test_a_mark_a_small_prize_going_out_and_the_last_round_are_announced(film, announced, numbers):
    host = film()
    host.start(position(EXTREME, "plum1 plum2 plum3", "pig lemon1 lemon2", "banana1 banana2"))
    for seat, verdict in ((0, "wrong"), (0, "won"), (2, "wrong"), (2, "wrong")):
        host.flip()
        if verdict == "wrong" and any(str(card) == "pig" for card in host.table.visible):
            host.flip()
        host.let_pass(400)
        assert host.ring(seat) == verdict
        host.until_phase(Phase.WATCHING)
    assert list(dict.fromkeys(announced)) == [
        "One more mistake and A is out!",
        "Marked, so only a small prize",
        "One more mistake and C is out!",
        "Out: C",
        "Last round!",
    ]
    assert "+1" in dict(numbers)
    assert "flag" in host.view.animations.cues


def test_running_out_of_cards_is_announced_once(film, announced):
    host = film()
    host.start(position(CLASSIC, "plum1", *["lemon1 lemon1 lemon1"] * 3))
    host.flip()
    host.flip()
    assert announced == ["Out: A"]


def test_own_flips_are_prompted_with_the_control_that_turns_the_card(film, monkeypatch):
    prompts = spy(monkeypatch, turn_prompt, "paint", lambda _, rect, icon, label: (icon, label))
    host, pacing = film(), Pacing(2000, FlipMode.PLAYERS)
    host.session.settings.choose(EXTREME, Choices(pacing, EXTREME.defaults))
    host.join(EXTREME, host.hit(38))
    host.let_pass(1000)
    host.press(host.hit(45), host.buzz(1))
    host.start(position(EXTREME, "plum1 plum2", "lemon1 lemon2"), pacing)
    (flipper,) = (seat.flipper for seat in host.session.lineup.seats if seat.flipper)
    look = look_of_bell(host.session, flipper)
    host.flip()
    assert set(prompts) == {
        (look.icon, look.caption),
        (turn_prompt.SMALL_BUTTONS, ""),
    }


@pytest.mark.parametrize(("apart_ms", "slowed"), [(20, True), (150, False)])
def test_the_first_hand_gets_furthest_and_a_close_race_is_slowed(
    film, monkeypatch, apart_ms, slowed
):
    arms = spy(monkeypatch, photo_finish, "_draw_arm", lambda _, at, look: (look.name, at.right()))
    host = film()
    host.start(pig_after(0))
    host.flip()
    for seat in (2, 0):
        host.press(host.key(seat))
        host.let_pass(apart_ms)
    host.let_pass(2500)
    for name in "AC":
        assert all(a <= b for a, b in pairwise(tip for who, tip in arms if who == name))
    assert dict(arms)["C"] > dict(arms)["A"]
    assert (len(arms) / 2 > 30) is slowed


def test_a_close_race_is_run_before_anything_names_its_winner(film, monkeypatch):
    arms = spy(monkeypatch, photo_finish, "_draw_arm", lambda _, at, look: (look.name, at.top()))
    for first, second in ((2, 0), (0, 2)):
        host = film()
        win(host, 0, first, second)
        cues = host.view.animations.cues
        host.let_pass(durations.VERDICT_SHOWN - 100)
        assert ("race" in cues, "ringer" in cues, ("cue", first) in cues) == (True, False, False)
        assert Sound.of_seat(first) not in played(host)
        host.let_pass(200)
        assert "ringer" in cues
        assert Sound.of_seat(first) in played(host)
    assert len(set(arms)) == 2  # nor does a hand's lane


def crowd(host, players, *cards):
    host.gather(EXTREME, mode=ALL_TOGETHER)
    for _ in range(players):
        host.session.lineup.add_player("")
    start(host, EXTREME, *cards)
    return host.view.table_scene


def test_a_crowd_is_told_its_winner_margin_and_points_and_its_ranks_move(film, monkeypatch):
    texts = spy(monkeypatch, painting, "draw_text", lambda _, text, *more, **named: text)
    host = film()
    scene = crowd(host, 9, "plum1", "pig", "pig", "pig")
    for rings in ([(3, 0)], [(3, 50), (8, 41), (5, 40), (6, 400), (7, 0)]):
        host.flip()
        for seat, then_ms in rings:
            host.press(host.key(seat))
            host.let_pass(then_ms)
        host.until_phase(Phase.EXPLAINING)
    host.let_pass(durations.VERDICT_SHOWN + 300)
    tiles, winner = scene.scoreboard.tiles, scene.looks[8].name
    assert {seat: (tile.change, tile.text) for seat, tile in enumerate(tiles) if tile.change} == {
        8: ("+10", "first"),
        5: ("+8", "second"),
        6: ("+6", "quick"),
        3: ("+1", "after a miss"),
        7: ("+1", "later"),
    }
    answers = host.match.shown_decision.answers
    assert f"{winner} by {answers[2].t - answers[1].t:.0f} ms" in " ".join(texts)
    assert host.view.animations.callouts.shows(8)
    host.until_phase(Phase.WATCHING)
    spots = [(sprite.y(), sprite.x()) for sprite in scene.scoreboard.sprites]
    assert sorted(range(9), key=spots.__getitem__) == [8, 5, 6, 3, 7, 0, 1, 2, 4]
    assert [tile.place for tile in scene.scoreboard.tiles] == [0, 0, 0, 4, 0, 2, 3, 4, 1]


def test_a_phones_player_is_shown_a_phone_without_its_number(film, monkeypatch):
    prompts = spy(monkeypatch, turn_prompt, "paint", lambda _, rect, icon, label: (icon, label))
    host, pacing = film(), Pacing(2000, FlipMode.PLAYERS)
    host.session.phones.turn_on()
    connect(host, 1)
    host.join(EXTREME, touch(host, 1), host.buzz(1))
    begin(host.session, position(EXTREME, "plum1 plum2", "lemon1 lemon2"), pacing)
    assert not host.view.table_scene.looks[0].away
    connect(host, 1, away=[1])
    assert host.view.table_scene.looks[0].away
    host.until_phase(Phase.WATCHING)
    look = host.view.table_scene.looks[0]
    assert set(prompts) == {(look.bell_icon, look.bell_label)} == {("phone", "")}


@pytest.mark.parametrize(
    ("setup", "figures"),
    [
        (pig_after(0), True),
        (pig_after(0, LITTLE), False),
        (position(JUNIOR, "happy-red " * 3, "happy-red " * 3), False),
    ],
)
@pytest.mark.slow(sample_every=3)
def test_little_ones_see_no_milliseconds(film, monkeypatch, setup, figures):
    texts = spy(monkeypatch, painting, "draw_text", lambda _, text, *more, **named: text)
    host = film()
    host.start(setup, Pacing(2000, FlipMode.HOST, little_ones=setup.options.penalty == "sleep"))
    host.flip()
    host.flip()
    for seat in (1, 0):
        host.press(host.key(seat))
        host.let_pass(87)
    host.let_pass(2500)
    assert any("87" in text for text in texts) is figures
    assert ("first" in " ".join(texts)) is not figures


def test_the_last_ten_seconds_are_counted_down(film, numbers, announced):
    host = film()
    host.start(pig_after(1), Pacing(2000, FlipMode.HOST, 30_000))
    host.until_phase(Phase.LAST_ROUND)
    assert [text for text, _ in numbers] == [str(left) for left in range(10, 0, -1)]
    assert played(host).count(Sound.TICK) == 10
    assert announced == ["Time's up: last chance!"]
    assert "count" not in host.view.animations.cues


@pytest.mark.parametrize(
    ("limit", "expected"), [(None, ["0:01", "0:02", "0:03"]), (70_000, ["1:10", "1:09", "1:08"])]
)
def test_the_bars_clock_shows_each_second_while_nothing_else_happens(film, limit, expected):
    host, shown = film(), []
    host.start(pig_after(1), Pacing(2000, FlipMode.HOST, limit))
    for ms in (990, 1010, 2010):
        host.let_pass(ms - host.match.clock.now())
        shown.append(host.window.current.bar.time.text())
    assert shown == expected


def test_a_face_is_whole_in_the_frame_that_is_stamped(film):
    host, first = film(), []
    host.start(pig_after(0))
    face = host.view.table_scene.spots.seats[0].face
    middle = painting.inset(face, face.width() / 8).toRect()

    def look():
        return cells(host.view.grab(middle).toImage(), 3)

    host.session.game.turned.connect(lambda: first.append((host.clock.ns, look())))
    host.flip()
    host.let_pass(durations.LAND)
    ((painted_ns, at_once),) = first
    assert host.match.record.events[0].t == host.match.clock.at(painted_ns)
    assert at_once == pytest.approx(look(), abs=0.08)


def test_a_pile_that_no_longer_counts_goes_in_the_frame_that_shows_the_new_face(film):
    host, faces = film(), []
    host.start(deal(CLASSIC, 4, 1, Activity.from_key("make-10").options))
    piles = host.view.table_scene.piles.values()
    host.session.game.turned.connect(lambda: faces.append(sum(bool(one.face) for one in piles)))
    for _ in range(4):
        host.flip()
    assert faces == [1, 2, 2, 2]
    assert "pot" not in host.view.animations.cues


def test_music_builds_with_the_pot_and_is_silent_in_a_pause_and_when_switched_off(film):
    host, loudness = film(), []
    host.start(pig_after(5))
    for _ in range(16):
        loudness.append(sum(music(host).values()))
        host.flip()
    assert 0 < loudness[0] < loudness[4] < loudness[8] < loudness[12]
    playing = music(host)
    assert set(playing) == {Music.GAME, Music.GAME_BEAT, Music.GAME_RUN}
    host.session.do(Command.PAUSE)
    assert not music(host)
    host.session.do(Command.CARRY_ON)
    host.until_phase(Phase.WATCHING)
    assert music(host) == playing

    host.heard.clear()
    host.sounds.effects.reported.emit(AudioOutput("a process that has just started"))
    assert music(host) == playing

    buttons = host.window.current.bar.findChildren(QPushButton)
    (switch,) = (one for one in buttons if one.accessibleName() == "Music on or off")
    switch.click()
    assert not music(host)
    assert host.ring(1) == "wrong"
    assert Sound.MISTAKE in played(host)
    switch.click()
    host.until_phase(Phase.WATCHING)
    assert music(host)
    host.app.navigator.home()
    assert not music(host)


@pytest.mark.slow
def test_two_games_that_differ_only_in_their_faces_look_and_sound_the_same(film):
    def watch(cards):
        host, frames = film(reminder=False), []
        host.join(EXTREME, host.buzz(1), host.buzz(2))
        begin(host.session, position(EXTREME, *cards), Pacing(900, time_limit_ms=7000, lively=True))
        host.until_phase(Phase.WATCHING)
        view = host.view
        for frame in host.frames(9500, 90):
            with QPainter(frame) as painter:
                for seat in view.table_scene.spots.seats:
                    face = painting.inset(seat.face, -seat.face.width() * 0.08)
                    painter.fillRect(face.translated(view.pos()), Qt.GlobalColor.black)
            poses = [one.sceneBoundingRect() for one in view.items() if type(one) is LooseCard]
            frames.append((hash(bytes(frame.constBits())), poses))
        flips = [event.t for event in host.match.record.events]
        return frames, [*host.heard], host.bells.lamps, flips, [*host.phases]

    never, always = watch(["plum1 " * 20, "lemon1 " * 20]), watch(["pig " * 20] * 2)
    assert never == always
    frames, heard, _, flips, phases = never
    assert len({image for image, _ in frames}) > 30
    assert len(flips) > 7
    assert {"play", "loop"} == {command for _, command, *_ in heard}
    assert Phase.LAST_ROUND in phases


def test_less_motion_moves_nothing(film):
    host, sprites = film(reduced_motion=True), {}
    begin(host.session, pig_after(4), Pacing(400))
    for _ in range(500):
        host.let_pass(30)
        if host.match.pot == 17 and host.session.phase is Phase.WATCHING:
            host.press(host.key(1), host.key(2))
        for item in host.view.items():
            if item.isVisible() and item.zValue() != Layer.FRAME:  # which jumps from seat to seat
                sprites.setdefault(item, set()).add((item.transform().m12(), item.pos().toTuple()))
    assert any(ring.verdict == "won" for ring in host.match.referee.rings)
    assert not [item for item in sprites if type(item) is LooseCard]
    assert max(map(len, sprites.values())) <= 2  # the winner's face is smaller at the end


def test_little_ones_get_no_burst_no_ticking_and_music_that_stays_calm(film):
    host = film()
    host.start(pig_after(4, LITTLE), Pacing(500, time_limit_ms=12_000, little_ones=True))
    assert set(music(host)) == {Music.CALM}
    host.heard.clear()
    host.until(lambda: host.match.pot == 17)
    host.let_pass(200)
    assert host.ring(1) == "won"
    host.let_pass(400)
    cues = host.view.animations.cues
    assert ("prize" in cues, "burst" in cues, ("star", 0) in cues) == (True, False, False)
    assert {name for _, command, name, _ in host.heard if command == "loop"} <= {Music.CALM}
    assert not {Sound.TICK, Sound.JACKPOT} & set(played(host))


def cells(image, across):
    """Each part's relative luminance."""
    small = image.convertToFormat(QImage.Format.Format_Grayscale8).scaled(
        across, across, mode=Qt.TransformationMode.SmoothTransformation
    )
    return [small.pixelColor(x, y).redF() ** 2.2 for x in range(across) for y in range(across)]


def patches(image):
    """Overlapping parts of a thirty-sixth of the screen, the area from which WCAG counts."""
    fine = cells(image, 12)
    corners = (12 * x + y for x in range(11) for y in range(11))
    return [(fine[at] + fine[at + 1] + fine[at + 12] + fine[at + 13]) / 4 for at in corners]


def most_flashes(levels, frames_a_second):
    """As WCAG counts them: a pair of opposing changes, each of a tenth of the whole range."""
    changes, direction, low, high = [], 0, levels[0], levels[0]
    for frame, level in enumerate(levels):
        low, high = min(low, level), max(high, level)
        turn = 1 if level - low >= 0.1 else -1 if high - level >= 0.1 else 0
        if turn:
            changes += [frame] * (turn != direction)
            direction, low, high = turn, level, level
    counts = (sum(start <= one < start + frames_a_second for one in changes) for start in changes)
    return max(counts, default=0) / 2


def test_the_count_of_flashes_notices_a_strobe():
    assert most_flashes([0, 0, 0.2, 0.2] * 10, 20) == 5
    assert most_flashes([0, 0.05] * 20, 20) == 0


@pytest.mark.parametrize("penalty", [Severity.NONE, Severity.PRINTED])
@pytest.mark.slow
def test_nothing_flashes_over_three_times_a_second_while_everyone_hammers(film, penalty):
    host, random = film(), Random(1)
    options = replace(EXTREME.defaults, penalty=penalty, nobody_out=True)
    begin(host.session, pig_after(4, options), Pacing(2000, FlipMode.PLAYERS, 9000))

    def hammer():
        if host.session.can(Command.NEXT_CARD):
            host.session.do(Command.NEXT_CARD)
        if host.match.pot > 16 or host.match.referee.rings:
            host.press(*(host.key(seat) for seat in range(4) if random.random() < 0.4))

    frames = [patches(frame) for frame in host.frames(15_000, 40, hammer)]
    assert {"won", "wrong"} <= {ring.verdict for ring in host.match.referee.rings}
    assert max(most_flashes(levels, 25) for levels in zip(*frames, strict=True)) <= 3
