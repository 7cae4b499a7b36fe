from typing import Any

from whitenoise.storage import CompressedManifestStaticFilesStorage


class StaticStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Hashed and compressed once collected. Until then, as under `runserver`, plain names."""

    def stored_name(self, name: str) -> str:
        return str(super().stored_name(name)) if self.hashed_files else name

    def create_compressor(self, **options: Any) -> Any:
        # Brotli adds seconds to the first start, and browsers refuse it over plain HTTP.
        return super().create_compressor(**options, use_brotli=False)
