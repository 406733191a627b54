name: The Gauntlet
id: gauntlet
bosses: [bellfounder, kiln_warden, ebb_and_flood, moth_choir]
party:  # One party meets all four, and Ebb and Flood need two tanks.
  - {tank: 0.6, dps: 0.4}
  - {tank: 0.5, dps: 0.5}
  - {dps: 1}
  - {dps: 0.2, support: 0.8}
