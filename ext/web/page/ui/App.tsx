import type { JSX } from "preact";
import { Board } from "../board/Board";
import { dialog } from "../opening";
import { endGame, game, startGame } from "../play";
import { library } from "../storage/library";
import { Console } from "./Console";
import { Figures } from "./Figures";
import { ImageDialog } from "./ImageDialog";
import { LibraryDialog } from "./LibraryDialog";
import { NewDialog } from "./NewDialog";
import { Notices } from "./Notices";
import { OpenDialog } from "./OpenDialog";
import { PlayBar } from "./PlayBar";
import { RecentDialog } from "./RecentDialog";
import { Rules } from "./Rules";
import { SaveDialog } from "./SaveDialog";
import { Toolbar } from "./Toolbar";
import { Views } from "./Views";

const PLAIN_DIALOGS = { new: NewDialog, recent: RecentDialog, save: SaveDialog, library: LibraryDialog };

function Dialogs(): JSX.Element | null {
  const open = dialog.value;
  if (open?.name === "open") return <OpenDialog key={open} input={open.input} error={open.error} />;
  if (open?.name === "image")
    return <ImageDialog key={open} name={open.title} image={open.image} whyNoMaze={open.whyNoMaze} />;
  const Plain = open && PLAIN_DIALOGS[open.name];
  return Plain && <Plain key={open} />;
}

export function App(): JSX.Element {
  const opens = (name: keyof typeof PLAIN_DIALOGS | "open") => () => (dialog.value = { name });
  return (
    <>
      <header class="top">
        <h1>wallbreak</h1>
        <p class="quiet">The shortest path that may break k walls</p>
        <nav>
          <button onClick={opens("new")}>New</button>
          <button onClick={opens("open")}>Open</button>
          <button onClick={opens("recent")}>Recent</button>
          {library.value && <button onClick={opens("library")}>Library</button>}
          <button onClick={opens("save")}>Save</button>
          <button class="main" onClick={game.value ? endGame : startGame}>
            {game.value ? "Edit" : "Play"}
          </button>
        </nav>
      </header>
      <Figures />
      <main>
        <section class="editor" aria-label="Editor">
          {game.value ? <PlayBar game={game.value} /> : <Toolbar />}
          <Board />
          <Notices />
        </section>
        <aside>
          <Rules />
          <Views />
        </aside>
        <Console />
      </main>
      <Dialogs />
    </>
  );
}
