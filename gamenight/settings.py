"""Safe as they stand. docs/reference.md lists the environment variables that adjust them."""

import warnings

from gamenight import database, environment, folders

DATA_DIR = folders.data_folder()
CATALOGUE_DIR = folders.SHIPPED / "fixtures" / "games"

DEBUG = environment.flag("GAMENIGHT_DEBUG")
SECRET_KEY = environment.secret("GAMENIGHT_SECRET_KEY") or folders.secret_key(DATA_DIR)
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
ALLOWED_HOSTS += environment.host_names("GAMENIGHT_ALLOWED_HOSTS")

TRUSTED_PROXY = environment.peer("GAMENIGHT_TRUSTED_PROXY")
HTTPS = environment.flag("GAMENIGHT_HTTPS")
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = HTTPS
SECURE_REDIRECT_EXEMPT = ["^healthz$"]
# Thirty days: browsers' preload lists want a year, so nobody's domain is committed for good.
SECURE_HSTS_SECONDS = 30 * 24 * 60 * 60 if HTTPS else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = HTTPS

INSTALLED_APPS = [
    "games",
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "django_htmx",
    "template_partials",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "gamenight.middleware.page_headers",
    "django.middleware.gzip.GZipMiddleware",
    "gamenight.middleware.without_slow_cookies",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "games.views.site.guards.bounded_parameters",
    "games.views.site.gone.GoneMeanwhile",
    "games.views.site.guards.DatabaseTrouble",
]

# Never in the database, where the names in a message would outlast their group.
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

CSRF_FAILURE_VIEW = "games.views.shared.errors.stale_form"
ROOT_URLCONF = "gamenight.urls"
WSGI_APPLICATION = "gamenight.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [folders.SHIPPED / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "games.views.site.context.from_request",
            ]
        },
    }
]

DATABASES = {"default": database.configure(environment.text("DATABASE_URL"), DATA_DIR)}
# For all the threads of one `serve` process, on PostgreSQL.
DATABASE_CONNECTIONS = environment.number("GAMENIGHT_DATABASE_CONNECTIONS", 10)
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Only the owner signs in, and only the admin is ever sent that cookie.
SESSION_COOKIE_PATH = "/admin/"
LOGIN_REDIRECT_URL = "admin:index"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]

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
PRINT_AHEAD = True  # render the games on screen before they are asked for
PRINT_CACHE_BYTES = environment.number("GAMENIGHT_PRINT_CACHE_MB", 200) * 2**20

IN_MEMORY = "django.core.cache.backends.locmem.LocMemCache"
CACHES = {
    "default": {"BACKEND": IN_MEMORY},
    # Printed pages with people's names on them, with room for the longest PDF.
    "personal-pages": {
        "BACKEND": IN_MEMORY,
        "LOCATION": "personal-pages",
        "TIMEOUT": 15 * 60,
        "OPTIONS": {"MAX_ENTRIES": 1000},
    },
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "gamenight.logs.DiscreetFormatter"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.server": {"handlers": [], "level": "INFO", "propagate": True},
        "waitress.queue": {"level": "ERROR"},
    },
}
