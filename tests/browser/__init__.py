"""Tests that drive Chromium. Being a package lets Playwright stop before the other tests run."""
