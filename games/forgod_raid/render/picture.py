def draw(fight, boss):
    raise NotImplementedError
