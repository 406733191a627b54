"""How fast the viewer opens and scrubs a game of 6 players that lasts all 60 rounds."""

import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from chromium import chromium

from forgod_agents import Bot
from forgod_env import Game
from forgod_env.render.viewer import replay_page
from forgod_env.replay import Replay

#: Drags the slider by `stride` moves in each frame, and gives the milliseconds from one frame to the next.
SCRUB = """async (slider, stride) => {
  const frame = () => new Promise(requestAnimationFrame);
  const times = [];
  for (let index = 0, last = await frame(); index < 200; index += 1) {
    slider.value = (1000 + index * stride) % slider.max;
    slider.dispatchEvent(new Event("input"));
    const now = await frame();
    times.push(now - last);
    last = now;
  }
  return times;
}"""


def long_game() -> Replay:
    """Random players hardly ever end a game."""
    game, bot = Game(6, seed=0), Bot.named("random")
    while not game.over:
        game.play(bot.move(game, seed=len(game.actions)))
    assert game.round == 60
    return Replay.from_game(game, agents=["random"] * 6)


def main() -> None:
    replay = long_game()
    with TemporaryDirectory() as folder, chromium() as browser:
        path, start = Path(folder, "game.html"), time.perf_counter()
        size = path.write_text(replay_page(replay), "utf-8")
        print(f"{len(replay.actions):,} moves: {size / 1000:.0f} KB, written in {time.perf_counter() - start:.2f} s")
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.goto(path.as_uri())
        page.wait_for_selector(".sheet h2")
        opened = page.evaluate("new Promise(requestAnimationFrame).then(() => performance.now())")
        print(f"Opens in {opened / 1000:.2f} s")
        for name, stride in (("a move", 1), ("a round", len(replay.actions) // 60)):
            times = page.get_by_role("slider").evaluate(SCRUB, stride)
            rate, slow = 1000 / statistics.mean(times), statistics.quantiles(times, n=20)[-1]
            print(f"Scrubbing {name} a frame: {rate:.0f} frames a second, and 95% of them within {slow:.0f} ms")


if __name__ == "__main__":
    main()
