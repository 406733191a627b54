tactics: {}
