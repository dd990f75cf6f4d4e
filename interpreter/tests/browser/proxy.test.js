// The manual's recipe for a proxy, run by nginx on loopback.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { after, test } from "node:test";
import { ASKED, DESKTOP, PHONE, Project, clickMove, dice, launch, repository } from "./support.js";

const NAME = "playtest.example";
const browser = await launch([`--host-resolver-rules=MAP ${NAME} 127.0.0.1`, "--no-proxy-server"]);
after(() => browser.close());

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {net.AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** @param {Project} project @param {number} port @param {string} location the block that passes requests on */
async function startNginx(project, port, location) {
  const subject = ["-subj", `/CN=${NAME}`, "-keyout", "key.pem", "-out", "certificate.pem"];
  execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", ...subject], {
    cwd: project.folder,
    stdio: "ignore",
  });
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
  const tls = "ssl_certificate certificate.pem; ssl_certificate_key key.pem;";
  project.write(
    "nginx.conf",
    `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; ${scratch.join(" ")} server { listen 127.0.0.1:${port} ssl; ${tls}\n${location} } }`,
  );
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };
  const nginx = spawn("nginx", ["-p", project.folder, "-c", "nginx.conf", "-e", "stderr"], { env, stdio: "ignore" });
  await once(nginx, "spawn");
  while (!fs.existsSync(path.join(project.folder, "nginx.pid"))) {
    assert.equal(nginx.exitCode, null, "nginx has refused its configuration");
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  return nginx;
}

const manual = fs.readFileSync(path.join(repository, "docs/table.md"), "utf8");
const recipe = /```nginx\n([^`]+)```/.exec(manual)?.[1] ?? "";
const PROXIES = {
  "the manual's recipe": ["/games", recipe],
  "a proxy that keeps the path and the name": [
    "/games",
    "location /games { proxy_pass http://127.0.0.1:8420; proxy_set_header Host $host; }",
  ],
  "a proxy with no sub-path": ["", "location / { proxy_pass http://127.0.0.1:8420; }"],
};

for (const [proxy, [subPath, location]] of Object.entries(PROXIES)) {
  test(`a playtester joins, plays and outlasts a restart behind ${proxy}`, async (t) => {
    const [project, port] = [new Project(browser), await freePort()];
    /** @type {import("node:child_process").ChildProcess[]} */
    const proxies = [];
    t.after(() => (proxies.forEach((nginx) => nginx.kill()), project.close()));
    const base = `https://${NAME}:${port}${subPath}`;
    const flags = `connect-four --seats human,random --public-url ${base}`;
    const [host] = await project.serve(flags);
    const stored = JSON.parse(fs.readFileSync(path.join(project.folder, ".cardwright/tables/host.json"), "utf8"));
    proxies.push(await startNginx(project, port, location.replace("8420", stored.port)));

    const device = { ...DESKTOP, ignoreHTTPSErrors: true };
    const [lobby, page] = [await project.tab(device), await project.tab(device)];
    /** @type {string[]} */
    const strays = [];
    for (const tab of [lobby, page]) {
      tab.on("request", (request) => request.url().startsWith(base) || strays.push(request.url()));
    }
    const picturesCome = () => [...document.images].every((image) => image.naturalWidth > 0);
    await lobby.goto(host);
    await lobby.getByRole("button", { name: "Class code" }).click();
    await lobby.waitForFunction(picturesCome);
    await page.goto(base);
    await page.getByText("open the link or scan the code").waitFor();
    await page.goto(await lobby.locator(".slip a").innerText());
    await page.getByLabel("Your name").fill("Ana");
    await page.keyboard.press("Enter");
    assert.ok(await clickMove(page, dice(1)));
    await page.locator(".log li", { hasText: /^Bot 2: drop/ }).waitFor();
    await page.waitForFunction(picturesCome);

    await project.kill();
    await page.getByText("Reconnecting").waitFor();
    await project.serve(flags);
    await page.getByText("Reconnecting").waitFor({ state: "hidden" });
    await lobby.keyboard.press("Escape");
    await lobby.getByRole("link", { name: "Sit as Ana" }).click();
    await lobby.locator(ASKED).waitFor();
    await lobby.getByRole("button", { name: "Host" }).click();
    await lobby.getByRole("link", { name: "Go to the lobby" }).click();
    await lobby.getByLabel("Table 1").waitFor();
    assert.deepEqual(strays, []);
  });
}

test("a card with a photograph is made, accepted and printed behind the manual's recipe", async (t) => {
  const [project, port] = [new Project(browser), await freePort()];
  /** @type {import("node:child_process").ChildProcess[]} */
  const proxies = [];
  t.after(() => (proxies.forEach((nginx) => nginx.kill()), project.close()));
  project.write("rulesets/zoo/ruleset.yaml", "format: 1\nplayers: 2\nkinds: { beast: {} }\nactions: { wait: {} }");
  const [host] = await project.serve(`--public-url https://${NAME}:${port}/games`);
  const stored = JSON.parse(fs.readFileSync(path.join(project.folder, ".cardwright/tables/host.json"), "utf8"));
  proxies.push(await startNginx(project, port, recipe.replace("8420", stored.port)));
  /** @param {import("playwright-core").Page} page @param {string} name */
  const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

  const lobby = await project.open(host, { ...DESKTOP, ignoreHTTPSErrors: true });
  await press(lobby, "Collect cards");
  await lobby.getByLabel("Game").selectOption("zoo");
  await lobby.getByLabel("Kind of card").getByText("beast").waitFor({ state: "attached" });
  await press(lobby, "Start");
  await press(lobby, "Class code");
  const phone = await project.open(await lobby.locator(".slip a").innerText(), { ...PHONE, ignoreHTTPSErrors: true });
  await lobby.keyboard.press("Escape");
  await phone.getByLabel("Your name").fill("Ana");
  await press(phone, "Make a card");
  await phone.getByLabel("Name").fill("Vole");
  const buffer = await phone.screenshot({ type: "jpeg" });
  await phone.getByLabel(/^Picture/).setInputFiles({ name: "vole.jpg", mimeType: "image/jpeg", buffer });
  await press(phone, "Send the card");
  await phone.getByText("Waits for the host").waitFor();

  await press(lobby, "Review");
  await press(lobby, "Accept");
  await phone.getByText("Accepted").waitFor();
  await lobby.waitForFunction(() => [...document.images].every((image) => image.naturalWidth > 0));
  await lobby.keyboard.press("Escape");
  await press(lobby, "PDF");
  const [file] = await Promise.all([lobby.waitForEvent("download"), press(lobby, "Download")]);
  assert.match(fs.readFileSync(await file.path(), "latin1"), /^%PDF-[^]*\/DCTDecode/);
});
