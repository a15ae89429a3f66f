import shutil

from installers.project import CACHE, ROOT

from tests.installers.support import run


def test_actionlint_accepts_the_release_workflow():
    folder = CACHE / "actionlint"
    actionlint = shutil.which("actionlint") or folder / "bin/actionlint"
    if not shutil.which(actionlint):
        run("micromamba", "create", "-y", "-p", folder, "-c", "conda-forge", "actionlint")
    assert run(actionlint, ROOT / ".github/workflows/release.yml").stdout == ""
