"""Tests in a real Chromium. `make test-browser` runs them."""

import pytest
from chromium import chromium


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Opens an address. The test fails on anything in the console, and on a request for anything but that address."""
    context, faults = browser.new_context(reduced_motion="reduce"), []

    def visit(url, width=1366, height=768):
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": height})
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", faults.append)
        page.on("dialog", lambda dialog: faults.append(dialog.message) or dialog.dismiss())
        page.on("request", lambda request: request.url.startswith((url, "data:")) or faults.append(request.url))
        page.goto(url)
        return page

    yield visit
    context.close()
    assert faults == []


@pytest.fixture
def show(visit, tmp_path):
    def show(html, **size):
        (tmp_path / "page.html").write_text(html, "utf-8")
        return visit((tmp_path / "page.html").as_uri(), **size)

    return show
