// Playouts in the site's page, as a share of the installed program's speed. Both play the same study on one core.
// usage: CARDWRIGHT=target/release/cardwright node interpreter/benches/site.js

import { execFileSync } from "node:child_process";
import { launch, press, program } from "../tests/browser/support.js";
import { Host } from "../tests/site/support.js";

/** Each takes the program a few seconds. @type {[string, string, number][]} */
const STUDIES = [
  ["connect-four", "Connect four", 300_000],
  ["hearts", "Hearts", 30_000],
  ["skirmish", "Skirmish", 10_000],
  ["phylogenome", "PhyloGenome", 2000],
];

const [browser, host] = [await launch(), await new Host().start()];
const page = await browser.newPage();
page.setDefaultTimeout(300_000);
await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }));
for (const [game, title, games] of STUDIES) {
  const start = performance.now();
  execFileSync(program, ["sim", game, "--games", String(games), "--jobs", "1", "--json"]);
  const native = (performance.now() - start) / 1000;

  await page.goto(host.address);
  await press(page, `Edit ${title}`);
  await press(page, "Make a mod");
  await page.getByText("No mistakes found").waitFor();
  await press(page, "Balance");
  await page.getByLabel("Games", { exact: true }).fill(String(games));
  await press(page, "Play the games");
  const inPage = Number(/took ([\d.]+)/.exec(await page.locator(".took").innerText())?.[1]);
  console.log(
    `${game}: ${native.toFixed(1)} s natively, ${inPage} s in the page, ${Math.round((100 * native) / inPage)}%`,
  );
}
await browser.close();
host.stop();
