import warnings

try:
    with warnings.catch_warnings(action="ignore"):
        import asyncssh  # noqa: F401
except ImportError as error:
    if "DLL load failed" not in str(error):
        raise
    collect_ignore_glob = ["*.py"]  # Wine 8 lacks a library that cryptography needs.
