// The parts of the panel that load on first use.

import { chartStyles } from "../charts/line-chart.ts";
import extraStyles from "./extras.css?inline";

export { addClient } from "./add.ts";
export { drawCharts } from "./charts.ts";
export { Editor } from "./editor.ts";

export const styles = chartStyles.cssText + extraStyles;
