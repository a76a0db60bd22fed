import { networkFile as file } from "../network-file.js";
import { Site, expect, test } from "./site.js";

test("a network is loaded, kept for later visits, and removed @both", async ({ site }) => {
  await site.open("?level=hard");
  await site.loadNetwork(file());
  await expect(site.dialog).toContainText("Your network: <b>guest</b>");
  await expect.poll(() => site.hasStoredNetwork()).toBe(true);
  await site.reload();
  await site.play("E5");
  await expect(site.stones("white")).toHaveCount(1);

  await site.press(site.button("Settings"));
  await expect(site.dialog).toContainText("Your network: <b>guest</b>");
  await site.press(site.button("Use Hoshi’s own"));
  await site.reload();
  await site.press(site.button("Settings"));
  await expect(site.dialog).toContainText("Hoshi’s own network");
});

test("a refused file leaves nothing to remove, and its message goes when Settings is closed", async ({ site }) => {
  await site.open();
  await site.loadNetwork({ ...file(), buffer: Buffer.from("(;GM[1])") });
  await expect(site.dialog).toContainText("not a KataGo network");
  await expect(site.button("Use Hoshi’s own")).toBeHidden();
  await site.press(site.button("Close"));
  await site.press(site.button("Settings"));
  await expect(site.dialog).toContainText("on this device’s processor");
});

test("a bad file is refused with its cause, and the game goes on with what it had", async ({ site }) => {
  await site.open("?level=hard");
  await site.play("E5");
  await site.loadNetwork(file("good"));
  await expect(site.dialog).toContainText("Your network: good");
  const faults = {
    "not a KataGo network": { ...file(), buffer: Buffer.from("(;GM[1])") },
    "cut short": { ...file(), buffer: file().buffer.subarray(0, 90_000) },
    "transformer networks": file("attention", 17),
  };
  for (const [cause, bad] of Object.entries(faults)) {
    await site.dialog.getByLabel("Load a file").setInputFiles(bad);
    await expect(site.dialog).toContainText(new RegExp(`${cause}.*goes on with good`));
  }
  await site.dialog.getByLabel("Load a file").evaluate((input) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(Array(101).fill(new Blob([new Uint8Array(1e6)])), "huge.bin"));
    input.files = transfer.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await expect(site.dialog).toContainText("larger than 100 MB");
  await expect(site.stones("white")).toHaveCount(1);
  await site.reload();
  await site.press(site.button("Settings"));
  await expect(site.dialog).toContainText("Your network: good");
});

const BUILDS = {
  "relaxed-simd": "",
  simd128: Site.WITHOUT_RELAXED_SIMD,
  scalar: "WebAssembly.validate = () => false;",
};
for (const [kernel, prepare] of Object.entries(BUILDS)) {
  test(`the ${kernel} kernels are chosen where they are the best, and match the native ones`, async ({ site, context }) => {
    const downloads = [];
    context.on("request", (request) => /worker.*wasm/.test(request.url()) && downloads.push(request.url()));
    await site.prepareWorkers(prepare);
    await site.open();
    const worker = await site.worker();
    expect(await worker.evaluate(() => self.hoshi.kernel())).toBe(kernel);
    expect(downloads).toHaveLength(1);
    for (const size of [9, 13, 19]) {
      const moves = "E5 E4 D4 F4 F5 D3 C3 E3";
      const ours = await worker.evaluate(([size, moves]) => [...self.hoshi.rawOutput(size, moves)], [size, moves]);
      const native = Site.nativeOutput(size, moves);
      expect(ours).toHaveLength(native.length);
      expect(Math.max(...ours.map((value, at) => Math.abs(value - native[at])))).toBeLessThan(2e-4);
    }
  });
}

test.describe("Hard takes on helpers", () => {
  test.use({ expectedErrors: /crash/ });

  const DEATHS = {
    "die without a word": () => setTimeout(() => self.close()),
    throw: () => setTimeout(() => reportError(new Error("crash"))),
  };
  for (const [name, die] of Object.entries(DEATHS)) {
    test(`and goes on when they ${name}`, async ({ site, page }) => {
      await site.prepareWorkers(Site.withCores(4));
      await site.open("?level=hard");
      const lead = await site.worker();
      await site.play("E5");
      await expect(site.stones("white")).toHaveCount(1);
      await expect.poll(() => page.workers().length).toBe(3);
      await site.play("A1");
      for (const helper of page.workers().slice(1)) await helper.evaluate(die);
      await expect(site.stones("white")).toHaveCount(2);
      expect(await site.worker()).toBe(lead);
    });
  }
});

test("the first stone is placed before the network has arrived", async ({ site, page, context }) => {
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 50,
    downloadThroughput: 200_000,
    uploadThroughput: 200_000,
  });
  let release;
  const stoneIsDown = new Promise((resolve) => (release = resolve));
  await context.route(/network-/, (route) => stoneIsDown.then(() => route.continue()));
  await site.open();
  await site.play("E5");
  await site.expectPoint("E5", "black stone");
  await expect(site.stones("white")).toHaveCount(0);
  release();
  await expect(site.stones("white")).toHaveCount(1);
});

test.describe("without its network", () => {
  test.use({ expectedErrors: /Failed to load/i });

  test("the computer still plays, says so, and gets the network later", async ({ site, context }) => {
    await context.route(/network-/, (route) => route.abort());
    await site.open();
    await site.play("E5");
    await expect(site.stones("white")).toHaveCount(1);
    await expect(site.alert).toContainText("plays weaker");
    await context.unroute(/network-/);
    await expect(site.alert).toBeHidden();
    expect(await (await site.worker()).evaluate(() => self.hoshi.rawOutput(9, "E5").length)).toBeGreaterThan(81);
  });
});
