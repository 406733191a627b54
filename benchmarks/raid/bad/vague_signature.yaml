# It makes no difference where the furnace points.
extends: kiln_warden
signature: {patterns: {furnace: {damage: 30}}}
