# The raid's expert as it was when the tasks were released.
tactics: {caution: 1.0, haste: 0.8, margin: 0.4, brace: 0.25, stand_off: 2.5, post: 0.15, escort: 0.7, adds: 0.7, save: 1.1,
  thrift: 0.8, panic: 0.55, ward: 0.3, early: 2.0, spare: 0.7, gather: 0.45, nerve: 0.7, spare_healer: 0.0, kite: 0.0, camp: 0.0,
  camp_x: 0.0, camp_y: 0.0, dodge_lead: 0.5}
