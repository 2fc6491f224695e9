"""Where things are in the repository."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CONFIG = ROOT / "mkdocs.yml"
DOCS = ROOT / "docs"
API = DOCS / "lookup" / "api"
VENDOR = DOCS / "assets" / "vendor"
SITE = ROOT / "site"
