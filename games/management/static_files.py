import shutil

from django.conf import settings
from django.core.management import call_command

from games.management.database import one_at_a_time


def collect_static_files() -> None:
    """Collect the static files, once for each version.

    The version before is kept, as a process may still be serving it.
    """
    finished = settings.STATIC_ROOT / "collected"
    with one_at_a_time():
        if finished.exists():
            return
        shutil.rmtree(settings.STATIC_ROOT, ignore_errors=True)
        call_command("collectstatic", interactive=False, verbosity=0)
        finished.touch()
        versions = sorted(settings.STATIC_ROOT.parent.iterdir(), key=lambda it: it.stat().st_mtime)
        for folder in versions[:-2]:
            shutil.rmtree(folder, ignore_errors=True)
