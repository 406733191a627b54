# The shapings that have names. `python benchmarks/stock_ppo.py` measures them.
# Blows and kills can be repeated without end, so only the first of each pays.
progress:
  - {event: hit_monster, per: first, weight: 0.05}
  - {event: train, per: amount, weight: 0.02}
  - {event: hit_holy, per: first, weight: 0.05}
  - {event: demon, per: amount, weight: 0.03}
  - {event: turn_corrupt, per: first, weight: 0.2}
  - {event: learn_sword, per: first, weight: 0.4}
  - {event: take_sword, per: first, weight: 0.4}
