from typing import Any

from whitenoise.storage import CompressedManifestStaticFilesStorage

MODULE_IMPORT = (r'(?P<matched> from "(?P<url>\.[\w./]+\.js)";)', ' from "%(url)s";')


class StaticStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Hashed and compressed once collected. Until then, as under `runserver`, plain names."""

    # Django's own switch for imports covers every script, and fails on one of django-htmx's.
    patterns = (*CompressedManifestStaticFilesStorage.patterns, ("js/*.js", (MODULE_IMPORT,)))

    def stored_name(self, name: str) -> str:
        return str(super().stored_name(name)) if self.hashed_files else name

    def create_compressor(self, **options: Any) -> Any:
        # Brotli adds seconds to the first start, and browsers refuse it over plain HTTP.
        return super().create_compressor(**options, use_brotli=False)
