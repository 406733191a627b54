"""Small helps for the audit's sentences."""


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
