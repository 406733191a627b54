"""Counts and shares, in words."""


def capital(text: str) -> str:
    """Unlike `str.capitalize`, this keeps the capitals of names."""
    return text[:1].upper() + text[1:]


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def percent(share: float, digits: int = 0) -> str:
    """Rounding never makes "nearly always" read as always, or "hardly ever" as never."""
    step = 0.01 / 10**digits
    if 0 < share < step or 1 - step < share < 1:
        return f"<{step:.{digits}%}" if share < step else f">{1 - step:.{digits}%}"
    return f"{share:.{digits}%}"
