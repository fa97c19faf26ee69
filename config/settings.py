"""Django's settings, which follow from the host's options. Importing them writes nothing."""

import os
from pathlib import Path

from config import catalogues, database, network
from config.folder import DataFolder
from config.logs import RedactingFormatter, worth_logging
from config.options import read_options

_options = read_options()
_folder = DataFolder(_options.data_dir)
_package = Path(__file__).resolve().parent

# A wheel carries templates/, static/ and locale/ in this package. A checkout has them beside it.
ASSETS_DIR = _package if (_package / "templates").is_dir() else _package.parent
DATA_DIR = _folder.path
SECRET_KEY = os.environ.get(database.KEY_VARIABLE) or _folder.secret_key()
DEBUG = _options.debug

# config.hosting.gate changes these five while the server runs, so read them afresh each time.
PUBLIC_URL = _options.public_url
SHARE_URL = network.share_url(_options)
ALLOWED_HOSTS = network.allowed_hosts(_options)
ONLY_THE_HOST_OPENS_TABLES = _options.tunnel
CLOSED_TO_PROXIES = False

# A function, because the host may replace the code while the server runs.
READ_HOST_CODE = _folder.host_code
HOST_PASSPHRASE = _options.host_passphrase
EXPIRE_AFTER_DAYS = _options.expire_after_days
TRUSTED_PROXIES = [*network.LOOPBACK_NETWORKS, *_options.trusted_proxy]

INSTALLED_APPS = [
    "config",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "template_partials",
    "django_htmx",
    "crispy_forms",
    "characters",
    "contests",
    "django.forms",
]
MIDDLEWARE = [
    "django.middleware.gzip.GZipMiddleware",
    "config.server.middleware.privacy_headers",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "characters.site.languages.language_middleware",
    "config.server.middleware.refuse_bad_requests",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "characters.site.devices.device_middleware",
    "characters.site.errors.ErrorMiddleware",
]
ROOT_URLCONF = "config.urls"
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
LANGUAGE_CODE = "en-gb"
USE_I18N = True
LOCALE_PATHS = [ASSETS_DIR / "locale"]
LANGUAGES = [(LANGUAGE_CODE, "English"), *catalogues.languages_in(LOCALE_PATHS[0])]
LANGUAGE_COOKIE_AGE = 366 * 24 * 60 * 60
LANGUAGE_COOKIE_HTTPONLY = True
LANGUAGE_COOKIE_SAMESITE = "Lax"
TIME_ZONE = "UTC"

FORM_RENDERER = "django.forms.renderers.TemplatesSetting"
CRISPY_ALLOWED_TEMPLATE_PACKS = ["forms"]
CRISPY_TEMPLATE_PACK = "forms"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        # The template_partials app sets the loaders: its own, around Django's cached ones.
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
                "characters.site.errors.damage_warning",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "crispy_forms.templatetags.crispy_forms_filters",
                "characters.site.tags",
                "characters.games.gold_glory.tags",
                "contests.live.tags",
                "config.hosting.tags",
            ],
        },
    },
]

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATABASES = {"default": database.chosen(_folder.database)}

STATIC_URL = "/static/"
STATIC_ROOT = _folder.static
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STORAGES = {"staticfiles": {"BACKEND": "config.server.static.BundlingStorage"}}
SERVESTATIC_MINIFY = True
SERVESTATIC_USE_ZSTD = False

MAX_BODY_BYTES = 2 * 1024 * 1024
# Only the forms that load a hero or an adventure may send this much.
MAX_HERO_BODY_BYTES = 10 * 1024 * 1024
BODY_BYTES_BY_PATH = dict.fromkeys(
    ["/heroes/load/", "/heroes/load/again/", "/adventures/load/", "/adventures/load/anyway/"],
    MAX_HERO_BODY_BYTES,
)
DATA_UPLOAD_MAX_MEMORY_SIZE = FILE_UPLOAD_MAX_MEMORY_SIZE = MAX_HERO_BODY_BYTES
FILE_UPLOAD_HANDLERS = ["django.core.files.uploadhandler.MemoryFileUploadHandler"]

CSRF_FAILURE_VIEW = "characters.site.errors.csrf_failure"
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https:")
# "no-referrer" would make browsers send "Origin: null", which fails the CSRF check.
SECURE_REFERRER_POLICY = "same-origin"
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if CSRF_COOKIE_SECURE else 0
SILENCED_SYSTEM_CHECKS = [
    # HSTS for subdomains would bind the host's other sites too.
    "security.W005",
    # HSTS preloading binds a whole domain for years, and a tunnel's domain is borrowed.
    "security.W021",
    # SECURE_SSL_REDIRECT would break localhost and the home network, which have no certificate.
    # config.server.middleware redirects plain HTTP that arrives at the public address.
    "security.W008",
]

_LOG_LINE = "{asctime} {levelname} {name}: {message}"
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"redacting": {"()": RedactingFormatter, "fmt": _LOG_LINE, "style": "{"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "redacting"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.security": {"level": "CRITICAL"},
        "django.utils.autoreload": {"level": "INFO"},
        "uvicorn.error": {"level": "ERROR", "filters": [worth_logging]},
    },
}
