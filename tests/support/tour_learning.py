"""The tour's stops in a class's practice and tutorial."""

from halli_qt.flow.phases import Phase
from tests.support.adult import pass_gate
from tests.support.lessons import skip_to


def class_practice(host):
    """From a group's screen."""
    for name in ("Whole class", "Lesson"):
        host.click(name)
    yield "lesson-set-up"
    host.click("More")
    yield "lesson-more"
    host.click("Done")
    host.click("Start")
    skip_to(host, Phase.ANSWER)
    yield "lesson-answer"
    host.click("Back")
    pass_gate(host.screen)
    host.click("Whole class")
    host.find("Who plays").setCurrentText("Jean-Baptiste")
    yield "class-practice"
    host.click("Learn it in a minute")
    host.click("Pause")
    yield "tutorial-paused"
    host.click("Carry on")
    skip_to(host, Phase.TRYING_BELL)
    yield "tutorial-bell"
    skip_to(host, Phase.TUTORIAL_OVER)
    yield "tutorial-end"
    host.click("Practise")
    yield "child-called"
    skip_to(host, Phase.QUESTION)
    yield "child-question"
    skip_to(host, Phase.ROUND_OVER)
    yield "child-summary"
