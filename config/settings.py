"""Django's settings, which follow from the host's options. Importing them writes nothing."""

import os
from pathlib import Path

from config import database, network
from config.folder import DataFolder
from config.logs import DiscreetFormatter, worth_logging
from config.options import read_options

_options = read_options()
_folder = DataFolder(_options.data_dir)
_package = Path(__file__).resolve().parent

# A wheel carries templates/ and static/ inside this package. A checkout has them beside it.
ASSETS_DIR = _package if (_package / "templates").is_dir() else _package.parent
DATA_DIR = _folder.path
SECRET_KEY = os.environ.get(database.KEY_VARIABLE) or _folder.secret_key()
DEBUG = _options.debug

PUBLIC_URL = _options.public_url
SHARE_URL = network.share_url(_options)
HOST_PASSPHRASE = _options.host_passphrase
EXPIRE_AFTER_DAYS = _options.expire_after_days
TRUSTED_PROXIES = [*network.LOOPBACK_NETWORKS, *_options.trusted_proxy]
ALLOWED_HOSTS = network.allowed_hosts(_options)

INSTALLED_APPS = [
    "config",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "template_partials.apps.SimpleAppConfig",
    "django_htmx",
    "crispy_forms",
    "characters",
    "contests",
    "django.forms",
]
MIDDLEWARE = [
    "django.middleware.gzip.GZipMiddleware",
    "config.web.headers.header_middleware",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "config.web.door.door_middleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "characters.devices.device_middleware",
    "characters.trouble.TroubleMiddleware",
]
ROOT_URLCONF = "config.urls"
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
LANGUAGE_CODE = "en-gb"
# Text is marked for gettext, but until there is a translation the look-ups would only slow a roll.
USE_I18N = False
TIME_ZONE = "UTC"

FORM_RENDERER = "django.forms.renderers.TemplatesSetting"
CRISPY_ALLOWED_TEMPLATE_PACKS = ["forms"]
CRISPY_TEMPLATE_PACK = "forms"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "crispy_forms.templatetags.crispy_forms_filters",
                "characters.templatetags.ui",
                "contests.templatetags.regions",
            ],
            "loaders": [
                (
                    "template_partials.loader.Loader",
                    [
                        (
                            "django.template.loaders.cached.Loader",
                            [
                                "django.template.loaders.filesystem.Loader",
                                "django.template.loaders.app_directories.Loader",
                            ],
                        )
                    ],
                )
            ],
        },
    },
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [ASSETS_DIR / "templates"],
        "OPTIONS": {"environment": "contests.jinja.environment"},
    },
]

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATABASES = {"default": database.chosen(_folder.database)}

STATIC_URL = "/static/"
STATIC_ROOT = _folder.static
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STORAGES = {"staticfiles": {"BACKEND": "config.web.static.HashedStorage"}}
SERVESTATIC_MINIFY = True
SERVESTATIC_USE_ZSTD = False

MAX_BODY_BYTES = 2 * 1024 * 1024
DATA_UPLOAD_MAX_MEMORY_SIZE = FILE_UPLOAD_MAX_MEMORY_SIZE = MAX_BODY_BYTES
FILE_UPLOAD_HANDLERS = ["django.core.files.uploadhandler.MemoryFileUploadHandler"]

CSRF_FAILURE_VIEW = "characters.trouble.stale_form"
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
CSRF_COOKIE_SECURE = PUBLIC_URL.startswith("https:")
# "no-referrer" would make browsers send "Origin: null", which fails the CSRF check.
SECURE_REFERRER_POLICY = "same-origin"
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if CSRF_COOKIE_SECURE else 0
SILENCED_SYSTEM_CHECKS = [
    # HSTS for subdomains: the host's other names are not Hearthroll's to rule.
    "security.W005",
    # HSTS preloading binds a whole domain for years, and a tunnel's domain is borrowed.
    "security.W021",
    # SECURE_SSL_REDIRECT would break localhost and the home network, which have no certificate.
    # config.web.door redirects plain HTTP that arrives at the public address.
    "security.W008",
]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": DiscreetFormatter}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.security": {"level": "CRITICAL"},
        "django.utils.autoreload": {"level": "INFO"},
        "uvicorn.error": {"level": "ERROR", "filters": [worth_logging]},
    },
}
