from tests.ui import waiting

waiting.install()
