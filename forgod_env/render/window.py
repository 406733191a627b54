"""The window of the render mode `human`. It needs the extra `window`."""

import pygame

from forgod_env.game import Game
from forgod_env.render.picture import SIZE, render_picture

#: SDL falls back on these where there is no screen.
_BLIND_DRIVERS = ("offscreen", "dummy")


def has_screen() -> bool:
    try:
        pygame.display.init()
    except pygame.error:
        return False
    return pygame.display.get_driver() not in _BLIND_DRIVERS


class Window:
    """A window that shows games. Once the user has closed it, play goes on unseen and at full speed."""

    def __init__(self, frames_per_second: int) -> None:
        self._window = pygame.Window("For God", SIZE, resizable=True)
        self._clock, self._frames_per_second = pygame.Clock(), frames_per_second
        self._is_open = True

    def show(self, game: Game, seat: int | None) -> None:
        if not self._is_open:
            return
        picture = render_picture(game, seat)
        frame = pygame.image.frombytes(picture.tobytes(), picture.size, "RGB")
        self._clock.tick(self._frames_per_second)
        surface = self._window.get_surface()
        place = frame.get_rect().fit(surface.get_rect())
        surface.fill(frame.get_at((0, 0)))
        surface.blit(pygame.transform.smoothscale(frame, place.size), place)
        self._window.flip()
        if self._is_asked_to_close():
            self.close()

    def close(self) -> None:
        if self._is_open:
            self._window.destroy()
        self._is_open = False

    def _is_asked_to_close(self) -> bool:
        """All windows share one queue, so another's request goes back into it."""
        requests = [event for event in pygame.event.get() if event.type == pygame.WINDOWCLOSE]
        others = [event for event in requests if event.window is not self._window]
        for event in others:
            pygame.event.post(event)
        return len(others) < len(requests)
