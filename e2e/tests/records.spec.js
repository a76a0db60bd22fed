import { Site, expect, test } from "./site.js";

const RECORD = `(;SZ[9]KM[375]PB[<img src=x>]PW[../Bea]RE[W+R]XY[kept]
;B[ee]C[A <b>bold</b> start]TR[ee]LB[cc:Q](;W[ge];B[gf])(;W[ce]C[The other way]))`;

test("a file is stepped through by buttons, keys and the slider @both", async ({ site, page }) => {
  await site.openRecord(RECORD);
  await expect(page.locator(".heading")).toHaveText(/<img src=x>.*White won by resignation · Komi 7.5/);
  await site.press(site.button("One move forward"));
  await expect(site.panel).toContainText("A <b>bold</b> start");
  await expect(site.point("C7")).toHaveAttribute("aria-description", "marked Q");
  await expect(site.point("E5")).toHaveAttribute("aria-description", "marked");
  await site.press(site.button("B C5"));
  await expect(site.panel).toContainText("The other way");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("End");
  await expect(site.panel).toContainText("Move 3: Black, G4");
  await page.getByRole("slider").fill("1");
  await expect(site.stones()).toHaveCount(1);
  await site.reload();
  await expect(page.locator(".heading")).toContainText("Bea");
});

test("arrow keys still step after a click on the board or on a button", async ({ site, page }) => {
  await site.openRecord(RECORD);
  await site.tap("A1");
  await page.keyboard.press("ArrowLeft");
  await expect(site.panel).toContainText("The start of the game");
  await site.press(site.button("A E5"));
  await page.keyboard.press("ArrowRight");
  await expect(site.panel).toContainText("Move 2: White, G5");
});

test("a move that is tried is saved with all that the file held @both", async ({ site }) => {
  await site.openRecord(RECORD);
  await site.tap("A1");
  await site.reload();
  await site.tap("A1");
  await expect(site.panel).toContainText("already has a stone");
  const { name, bytes } = await site.download("Save and share", "Save SGF");
  expect(name).toBe("go-img-src-x-Bea.sgf");
  for (const part of ["XY[kept]", "TR[ee]LB[cc:Q]", "C[The other way]", "(;B[ai])"]) expect(String(bytes)).toContain(part);
  await site.press(site.button("Main line"));
  await expect(site.stones()).toHaveCount(0);
});

for (const how of ["drop", "paste"]) {
  test(`a game opens by ${how}`, async ({ site, page }) => {
    await site.open();
    await page.evaluate(([how, text]) => {
      const data = new DataTransfer();
      if (how === "drop") data.items.add(new File([text], "game.sgf"));
      else data.setData("text/plain", text);
      window.dispatchEvent(how === "drop" ? new DragEvent(how, { dataTransfer: data }) : new ClipboardEvent(how, { clipboardData: data }));
    }, [how, RECORD]);
    await expect(page.locator(".heading")).toContainText("Bea");
  });
}

test("the tables of old encodings are fetched only for a file that needs them", async ({ site, page }) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("decoder") && fetched.push(request.url()));
  await site.openRecord("\ufeff(;PB[本因坊];B[aa])");
  await expect(page.locator(".heading")).toContainText("本因坊");
  expect(fetched).toEqual([]);
  // Shift-JIS, where the last byte of the name is a backslash.
  await site.openRecord(Buffer.concat([Buffer.from("(;PB["), Buffer.from("82b182f182c982bf82cd835c", "hex"), Buffer.from("];B[aa])")]));
  await expect(page.locator(".heading")).toContainText("こんにちはソ");
});

test("a broken file opens as far as it goes, and a foreign one is named", async ({ site }) => {
  await site.openRecord("(;SZ[9]RU[AGA]AW[ba][bb][ac]AB[aa];B[ab]\n;W[ee]C[cut");
  await expect(site.panel).toContainText(/Line 2: The file ends in the middle of a game.*Move 1 is forbidden under AGA rules/);
  await site.press(site.button("To the end"));
  await site.expectPoint("E5", "white stone");
  for (const [text, cause] of [["(;GM[2])", "of Othello"], ["(;SZ[21])", "21 x 21"], ["hello", "not a Go game"]]) {
    await site.openRecord(text);
    await expect(site.alert).toContainText(cause);
  }
});

test("a collection offers its games, and the count is labelled with its rules", async ({ site, page }) => {
  await site.openRecord("(;SZ[9]PB[One])(;SZ[5]KM[6]PB[Two];B[cc];W[];B[])");
  await page.getByLabel("Game in this file").selectOption({ index: 1 });
  await site.press(site.button("To the end"));
  await site.press(site.button("Count"));
  await expect(site.panel).toContainText("Black leads by 19 pointsBy Chinese rules");
});

test("play goes on against the computer from any position @both", async ({ site }) => {
  await site.openRecord(RECORD);
  await site.press(site.button("One move forward"));
  await site.press(site.button("Play from here"));
  await site.press(site.button("Easy"));
  await site.expectMyTurn();
  await site.play("A9");
  await expect(site.stones("black")).toHaveCount(2);
  await site.reload();
  await site.play("J1");
  await expect(site.stones("black")).toHaveCount(3);
  for (let undo = 0; undo < 2; undo += 1) await site.press(site.button("Undo"));
  await expect(site.stones()).toHaveCount(1);
  await expect(site.button("Undo")).toBeDisabled();
});

test("a link holds the game in its fragment @both", async ({ site, page, context, browser }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await site.open("?level=none");
  await site.play("E5 C3 pass G7");
  await site.press(site.button("Save and share"));
  await site.press(site.button("Copy link"));
  await expect(site.alert).toContainText("copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(new URL(link).search).toBe("");

  const friend = new Site(await browser.newPage());
  await friend.page.goto(link);
  await expect(friend.stones()).toHaveCount(3);
  await friend.page.goto(link.slice(0, -3));
  await expect(friend.alert).toContainText("cut short");
  await friend.page.close();
});

test("without a clipboard the link is shown", async ({ site, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await site.open();
  await site.press(site.button("Save and share"));
  await site.press(site.button("Copy link"));
  await expect(site.dialog).toContainText("#/game/1~9~7.5~0~~Z");
});

test("a finished game is saved as SGF and as a picture @both", async ({ site }) => {
  await site.open("?level=none");
  await site.play("E5 pass pass");
  await expect(site.prompt).toContainText("leads");
  await site.press(site.button("Confirm"));
  const sgf = String((await site.download("Save and share", "Save SGF")).bytes);
  expect(sgf).toMatch(/^\(;FF\[4\]GM\[1\]CA\[UTF-8\]SZ\[9\]RU\[Chinese\]KM\[7.5\].*RE\[B\+73.5\].*;B\[\]TB\[aa\]/s);
  const { name, bytes } = await site.download("Save and share", "Save picture");
  expect([name.slice(-4), bytes.toString("latin1", 1, 4), bytes.readUInt32BE(16)]).toEqual([".png", "PNG", 1200]);
});
