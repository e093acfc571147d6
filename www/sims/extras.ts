// The parts of the panel that load on first use.

import { unsafeCSS } from "lit";
import { chartStyles } from "../charts/line-chart.ts";
import styles from "./extras.css?inline";

export { addClient } from "./add.ts";
export { drawCharts } from "./charts.ts";
export { Editor } from "./editor.ts";

export const sheets = [chartStyles, unsafeCSS(styles)].flatMap(({ styleSheet }) => styleSheet ?? []);
