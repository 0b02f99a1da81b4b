import { render } from "preact";
import "./base.css";

render(<h1>Vitrine</h1>, document.body);
