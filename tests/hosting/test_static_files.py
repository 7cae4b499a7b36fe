"""The static files as they are collected for a server."""

import re

import pytest
from django.core.management import call_command


@pytest.mark.slow
def test_modules_import_each_other_by_hashed_name(settings, tmp_path):
    """Otherwise a browser could mix old and new modules, or run two copies of one."""
    settings.STATIC_ROOT = tmp_path
    call_command("collectstatic", interactive=False, verbosity=0)
    imports = []
    for module in (tmp_path / "js").rglob("*.*.js"):
        imports += [
            module.parent / name for name in re.findall(r' from "(.+)"', module.read_text())
        ]
    assert imports
    for imported in imports:
        assert imported.exists()
        assert re.fullmatch(r"\w+\.[0-9a-f]{12}\.js", imported.name)
