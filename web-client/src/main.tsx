import "./base.css";
import { render } from "preact";
import { takeTokenFromAddress } from "./api/token";
import { App } from "./app/App";
import { goToSearch } from "./app/shortcut";
import { connect } from "./state/connection";

takeTokenFromAddress();
connect();
document.addEventListener("visibilitychange", connect);
addEventListener("keydown", goToSearch);
// A file dropped beside its target would otherwise replace the panel.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
render(<App />, document.body);
