// The binary plays Black, so the site is also checked against GTP.

import { startPlayer } from "../gtp.js";
import { expect, test } from "./site.js";

for (const [size, profile] of [[9, "@phone"], [13, "@tablet @long"], [19, "@long"]]) {
  test(`a whole game on ${size} x ${size}, to a confirmed result ${profile}`, async ({ site, page }) => {
    test.setTimeout(360_000);
    const player = startPlayer();
    await player.ask(`boardsize ${size}`);
    await site.hurry();
    await site.open(`?size=${size}`);
    for (let passes = 0; passes < 2; ) {
      const move = await player.ask("genmove black");
      await site.play(move);
      if (move === "pass" && passes === 1) {
        await site.press(site.button("Pass and count"));
        break;
      }
      const heard = () => /^White (?:played (\w+)|passed)/.exec(document.querySelector("#announcements").textContent);
      const reply = (await (await page.waitForFunction(heard)).jsonValue())[1] ?? "pass";
      await player.ask(`play white ${reply}`);
      passes = reply === "pass" ? 1 + Number(move === "pass") : 0;
    }

    const shown = await site.stones("white").evaluateAll((cells) => cells.map((cell) => cell.dataset.point));
    expect(shown.join(" ")).toBe(await player.ask("list_stones white"));
    const score = await player.ask("final_score");
    player.stop();
    await site.press(site.button("Confirm"));
    await expect(site.prompt).toContainText(`${score.startsWith("B") ? "You" : "The computer"} won by ${score.slice(2)} points`);
    const memory = await (await site.worker()).evaluate(() => self.hoshi.memory.buffer.byteLength);
    expect(memory).toBeLessThan(128 * 2 ** 20);
  });
}
