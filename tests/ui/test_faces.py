from halli_qt.storage.record import Player
from halli_qt.ui import art
from halli_qt.ui.faces import face_icon
from halli_qt.ui.table.seat import sitters_of


def test_an_erased_seat_looks_like_no_child_and_no_robot(qapp):
    erased, guest = sitters_of([Player("?", ids=("",)), Player("Ben")])
    assert guest.avatar in art.AVATARS

    def drawn(avatar):
        return face_icon(avatar).pixmap(64).toImage()

    assert all(drawn(erased.avatar) != drawn(one) for one in (*art.AVATARS, "robot"))
