// The address says what the page is: the host's lobby, the way in for a class, its card form, a place at a table,
// or only a front door.

import { ROOT, retryPictures, served } from "./api.js";
import { h } from "./dom.js";
import { ignoreEchoes } from "./gestures.js";
import { openJoining } from "./join.js";
import { openLobby } from "./lobby.js";
import { openMaking } from "./making.js";
import { openTable } from "./table.js";

ignoreEchoes();
retryPictures();
const [, place, key] = location.pathname.slice(ROOT.length).split("/");
if (place === "host" && key) {
  await openLobby(key);
} else if (place === "join" && key) {
  await openJoining(key);
} else if (place === "make" && key) {
  await openMaking(key);
} else if (place === "at" && key) {
  openTable(key);
} else {
  document.body.append(
    h(
      "main.door",
      h("img", { src: served("/page/icon.svg"), alt: "" }),
      h("h1", "Cardwright"),
      h("p", "To take a seat, open the link or scan the code that your host gave you."),
      h("p.faint", "If you are the host, your link is in the terminal where the server started."),
    ),
  );
}
