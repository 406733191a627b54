# Dies on purpose, since each revival draws a card and takes it home to the temple.
extends: pilgrim
martyrdom: 8
