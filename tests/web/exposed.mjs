// The parts of the page that tests call with no screen. tools/web bundles this as engine.js.

import workerSource from "worker.txt";
import { setWorkerSource } from "../../src/web/engine";

setWorkerSource(workerSource);

export { changesOf, paint, resize } from "../../src/web/editor/canvas";
export { edited } from "../../src/web/editor/text/changes";
export { askOnce, Engine } from "../../src/web/engine";
