"""Inline styles. The variables are those of MediaWiki's skins, which change them in night mode."""

SUBTLE = "color:var(--color-subtle,#54595d)"
SMALL_PRINT = f"font-size:.875em; {SUBTLE}"


def _box(border: str, background: str) -> str:
    return f"margin:.5em 0; padding:.4em .8em; color:inherit; border:1px solid {border}; background:{background}"


PLAIN_BOX = _box("var(--border-color-subtle,#c8ccd1)", "transparent")
WARNING = _box("var(--border-color-warning,#ab7f2a)", "var(--background-color-warning-subtle,#fdf2d5)")
ALARM = _box("var(--border-color-error,#f54739)", "var(--background-color-error-subtle,#ffe9e5)")
