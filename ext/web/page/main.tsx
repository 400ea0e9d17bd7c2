import { render } from "preact";
import { keepAnswering } from "./answers";
import { acceptDropsAndPastes } from "./files";
import { restoreDatabase } from "./storage/database";
import { restoreLibrary } from "./storage/library";
import { restoreAndKeep } from "./storage/session";
import { guardAgainstDoubleClicks } from "./ui/Dialog";
import { App } from "./ui/App";

async function start(): Promise<void> {
  await Promise.all([restoreAndKeep(), restoreLibrary().then(restoreDatabase)]);
  guardAgainstDoubleClicks();
  keepAnswering();
  acceptDropsAndPastes();
  document.getElementById("loading")?.remove();
  render(<App />, document.getElementById("app")!);
}

start().catch((error: unknown) => {
  document.getElementById("loading")!.textContent = `The playground cannot start here. ${String(error)}`;
});
