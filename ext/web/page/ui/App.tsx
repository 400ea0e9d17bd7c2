import type { JSX } from "preact";
import { Board } from "../board/Board";
import { libraryName } from "../database";
import { dialog } from "../files";
import { endGame, game, startGame } from "../play";
import { notice } from "../state";
import { Console } from "./Console";
import { Figures, Obstacle } from "./Figures";
import { ImageDialog } from "./ImageDialog";
import { LibraryDialog } from "./LibraryDialog";
import { NewDialog } from "./NewDialog";
import { OpenDialog } from "./OpenDialog";
import { PlayBar } from "./PlayBar";
import { Rules } from "./Rules";
import { SaveDialog } from "./SaveDialog";
import { Toolbar } from "./Toolbar";
import { Views } from "./Views";

function Dialogs(): JSX.Element | null {
  const open = dialog.value;
  if (open?.name === "open") return <OpenDialog key={open.input} input={open.input} error={open.error} />;
  if (open?.name === "image") return <ImageDialog key={open.image} image={open.image} />;
  const Plain = open && { new: NewDialog, save: SaveDialog, library: LibraryDialog }[open.name];
  return Plain && <Plain key={open} />;
}

function Notice(): JSX.Element | null {
  if (!notice.value) return null;
  const { text, bad } = notice.value;
  return (
    <p class={bad ? "notice bad" : "notice"} role={bad ? "alert" : "status"}>
      {text}
      <button aria-label="Dismiss" onClick={() => (notice.value = null)}>
        ✕
      </button>
    </p>
  );
}

export function App(): JSX.Element {
  const opens = (name: "new" | "open" | "save" | "library") => () => (dialog.value = { name });
  return (
    <>
      <header class="top">
        <h1>wallbreak</h1>
        <p class="quiet">The shortest path that may break k walls</p>
        <nav>
          <button onClick={opens("new")}>New</button>
          <button onClick={opens("open")}>Open</button>
          {libraryName.value !== null && <button onClick={opens("library")}>Library</button>}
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
          <div class="notices">
            <Notice />
            <Obstacle />
          </div>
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
