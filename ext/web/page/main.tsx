import { render } from "preact";
import { keepAnswering } from "./answers";
import { restoreDatabase } from "./database";
import { acceptDropsAndPastes } from "./files";
import { restoreAndKeep } from "./storage";
import { App } from "./ui/App";

async function start(): Promise<void> {
  await Promise.all([restoreAndKeep(), restoreDatabase()]);
  keepAnswering();
  acceptDropsAndPastes();
  document.getElementById("loading")?.remove();
  render(<App />, document.body);
}

start().catch((error: unknown) => {
  document.getElementById("loading")!.textContent = `The playground cannot start here. ${String(error)}`;
});
