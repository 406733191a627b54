"""Followers' names. They go by the order of joining, since names drawn from the seed would give it away."""

_NAMES = """
    Burdock Quince Teasel Nettle Marl Fennel Oakum Gorse Juniper Wick Sorrel Dunlin Lichen Umber Ivy Kipper
    Pewter Yarrow Ember Husk Rook Vetch Clover Acorn Bobbin Tallow Mallow Furze Plover Sedge Dapple Loam
    Gimlet Nutmeg Orris Wren Jasper Kelp Radish Elm Hazel Cinder Anise Barley Thimble Moth Flint Parsnip
"""
NAMES = tuple(_NAMES.split())
ANIMALS = ("badger", "hare", "otter", "vole", "fox", "hedgehog", "stoat")


def name_of(number: int) -> str:
    generation, index = divmod(number, len(NAMES))
    return f"{NAMES[index]}{f'-{generation + 1}' if generation else ''}"


def animal_of(number: int) -> str:
    return ANIMALS[number % len(ANIMALS)]


def introduce(number: int) -> str:
    return f"{name_of(number)} the {animal_of(number)}"
