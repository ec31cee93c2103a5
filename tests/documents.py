from scc_companion.storage.open_document import OpenDocument
from scripts.headless import headless_host


def store_in(folder, **options):
    return headless_host(folder, **options).store


def load(document, folder):
    return OpenDocument(document, folder).value


def save(document, folder, value):
    opened = OpenDocument(document, folder)
    opened.change(value)
    opened.write()
