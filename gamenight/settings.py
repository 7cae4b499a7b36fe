"""Safe as they stand. docs/reference.md lists the environment variables that adjust them."""

import warnings

from gamenight import environment, folders

DATA_DIR = folders.data_folder()
CATALOGUE_DIR = folders.SHIPPED / "fixtures" / "games"

DEBUG = environment.flag("GAMENIGHT_DEBUG")
SECRET_KEY = folders.secret_key(DATA_DIR)
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *environment.words("GAMENIGHT_ALLOWED_HOSTS")]

INSTALLED_APPS = [
    "games",
    "django.contrib.staticfiles",
    "django_htmx",
    "template_partials",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "gamenight.middleware.page_headers",
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]

CSRF_FAILURE_VIEW = "games.views.errors.stale_form"
ROOT_URLCONF = "gamenight.urls"
WSGI_APPLICATION = "gamenight.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [folders.SHIPPED / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {"context_processors": ["django.template.context_processors.request"]},
    }
]

DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "gamenight.sqlite3",
        "CONN_MAX_AGE": None,
        # It takes all three to keep concurrent writers from meeting "database is locked".
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "init_command": "PRAGMA journal_mode=WAL",
            "timeout": 20,
        },
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

LANGUAGE_CODE = "en"
USE_I18N = False
TIME_ZONE = "UTC"

STATIC_DIR = folders.SHIPPED / "static"
STATIC_URL = "/static/"
STATICFILES_DIRS = [STATIC_DIR]
# A folder for each version, so files collected before an upgrade are never served after it.
STATIC_ROOT = DATA_DIR / "static" / folders.static_digest()
STORAGES = {"staticfiles": {"BACKEND": "gamenight.storage.StaticStorage"}}
WHITENOISE_USE_FINDERS = True
warnings.filterwarnings("ignore", "No directory at")  # STATIC_ROOT, until `serve` collects it

PRINT_WORKERS = environment.number("GAMENIGHT_PRINT_WORKERS", 2)
PRINT_CACHE_BYTES = environment.number("GAMENIGHT_PRINT_CACHE_MB", 200) * 2**20

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {message}", "style": "{"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "waitress.queue": {"level": "ERROR"},
    },
}
