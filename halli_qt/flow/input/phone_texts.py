"""The phone page's own words. It gets them beforehand, since it needs most while disconnected."""

from PySide6.QtCore import QCoreApplication

from halli_qt import avatars
from halli_qt.bells.messages import SetPageTexts

translate = QCoreApplication.translate


def page_texts() -> SetPageTexts:
    texts = {
        "language": translate("PhonePage", "en"),
        "phone": translate("Words", "Phone {0}"),
        "ring": translate("PhonePage", "Ring"),
        "flip": translate("PhonePage", "Turn my card"),
        "name": translate("PhonePage", "What's your name?"),
        "picture": translate("PhonePage", "Pick your picture"),
        "done": translate("PhonePage", "That's me!"),
        "rename": translate("PhonePage", "Change my name or picture"),
        "places": translate("PhonePage", "Were you playing? Pick the picture that you had."),
        "newcomer": translate("PhonePage", "I'm new"),
        "connecting": translate("PhonePage", "Not connected. Trying again…"),
        "lost": translate("PhonePage", "Not connected. Check the Wi-Fi, or scan the code again."),
        "outdated": translate("PhonePage", "There is a new code. Scan it on the big screen."),
        "off": translate("PhonePage", "The host has turned phones off."),
        "closed": translate("PhonePage", "The host is letting no more phones in."),
        "full": translate("PhonePage", "There is no room for another phone."),
        "removed": translate("PhonePage", "The host has removed this phone."),
        "elsewhere": translate("PhonePage", "The bell is open in another tab. Tap to use it here."),
    }
    texts |= {f"avatar {avatar}": avatars.name_of(avatar) for avatar in avatars.AVATARS}
    return SetPageTexts(texts)
