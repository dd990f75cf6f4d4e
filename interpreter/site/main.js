// `index.html`: the first screen, a project that is being designed, or a link that somebody has shared.

import { attempt, toast } from "../src/web/page/dom.js";
import { keepOffline } from "./fetching.js";
import { design, showHome } from "./home.js";
import { Project } from "./project.js";

async function open() {
  const address = new URLSearchParams(location.hash.slice(1));
  const id = address.get("project");
  await showHome();
  if (address.has("files")) {
    await design(({ beginFromLink }) => beginFromLink(address));
  } else if (id) {
    const project = await Project.open(id);
    if (project) await design(async () => ({ project }));
    else toast("That project is not in this browser. To take one elsewhere, use Share.");
  }
  void keepOffline("play");
}

void attempt(open);
addEventListener("hashchange", () => location.reload());
