"""The colours and words that the story, the picture and the viewer share."""

from forgod_raid.limits import TICKS_A_SECOND
from forgod_raid.names import ROLES, Response

#: A seat's number always goes with its colour, and a response's word with its own.
SEAT_COLOURS = ("#6cc4f5", "#f5c84e", "#ec9bc8", "#5fdcae")
RESPONSE_COLOURS = {
    Response.SOAK: "#45d6e6",
    Response.SPLIT: "#ffe066",
    Response.KILL: "#f4f1ea",
    Response.CLEANSE: "#c49bff",
    Response.SEPARATE: "#8fe06a",
    Response.FACE: "#ffa23e",
    Response.SPREAD: "#ff7fd0",
    Response.AVOID: "#ff5d4f",
    Response.ENDURE: "#d9b8a0",
}
ASKS = {
    Response.SOAK: "stand in it",
    Response.SPLIT: "gather to share it",
    Response.KILL: "kill the add",
    Response.CLEANSE: "cleanse it",
    Response.SEPARATE: "pull the enemies apart",
    Response.FACE: "face it away",
    Response.SPREAD: "spread out",
    Response.AVOID: "get out of it",
    Response.ENDURE: "endure it",
}


def clock(ticks: int) -> str:
    """As m:ss."""
    return "{}:{:02}".format(*divmod(ticks // TICKS_A_SECOND, 60))


def role_of(tank: float, dps: float, support: float) -> str:
    """The role with the largest ratio. A tie goes to the tank, and then to the support, which are rarer."""
    return max(zip((tank, dps, support), (2, 0, 1), ROLES, strict=True))[-1]
