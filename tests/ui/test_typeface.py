from PySide6.QtGui import QFont, QRawFont

from halli_qt.ui.common import theme


def test_the_packaged_typeface_has_a_true_bold_and_the_letters_of_european_names(launch):
    launch()
    bold = QRawFont.fromFont(theme.font(40))
    assert bold.familyName().startswith("Nunito")
    assert bold.weight() == QFont.Weight.ExtraBold
    assert all(bold.supportsCharacter(ord(letter)) for letter in "ÉœßøŁčşğțЮễ−≠·«’")
