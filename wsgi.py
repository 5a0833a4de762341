"""For any WSGI server: `waitress-serve wsgi:app`. Settings come from the environment."""

from scorepad.app import create_app

app = create_app()
