# The recipe of the raid's champion: forgod train --env raid --config examples/raid_champion.yaml --minutes 20 --out DIR
ruleset: gauntlet
parties: 1
