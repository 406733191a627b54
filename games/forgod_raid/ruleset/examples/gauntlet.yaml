name: The Gauntlet
id: gauntlet
bosses: [bellfounder, kiln_warden, ebb_and_flood, moth_choir]
party:
  - {tank: 0.8, dps: 0.2}
  - {dps: 1}
  - {dps: 1}
  - {dps: 0.2, support: 0.8}
