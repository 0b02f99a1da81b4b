import "./base.css";
import { render } from "preact";
import { followSignOut, takeTokenFromAddress } from "./api/token";
import { App } from "./app/App";
import { followShortcut } from "./app/shortcut";
import { connect } from "./state/connection";
import { followDrags } from "./state/drag";
import { followHistory } from "./state/view";
import { dropStrayClick } from "./widgets/doubleClick";

takeTokenFromAddress();
followHistory();
connect();
document.addEventListener("visibilitychange", connect);
addEventListener("keydown", followShortcut);
addEventListener("popstate", followHistory);
addEventListener("storage", followSignOut);
// A file dropped beside its target would otherwise replace the panel.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
addEventListener("click", dropStrayClick, true);
followDrags();
render(<App />, document.body);
