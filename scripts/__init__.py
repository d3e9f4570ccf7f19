"""Tools for maintainers. Run each from the checkout, as `python -m scripts.NAME`."""
