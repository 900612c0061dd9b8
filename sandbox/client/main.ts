import { USER_KEY } from "../common/protocol.ts";
import { Connection } from "./game/connection.ts";
import { handleEvent, installGame, loadWorld } from "./game/game.ts";
import { installNamespace } from "./game/namespace.ts";
import { game } from "./game/state.ts";
import { Hooks } from "./globals.ts";
import { installApplications, renderInterface } from "./ui/index.ts";

async function boot(): Promise<void> {
  const connection = new Connection(sessionStorage.getItem(USER_KEY) ?? "", handleEvent);
  const welcome = await connection.welcome;
  if (!welcome) return void location.replace("/join");

  installNamespace(welcome.generation);
  installGame(welcome, connection);
  installApplications();
  const { id, esmodules = [] } = welcome.manifest;
  for (const file of esmodules) await import(/* @vite-ignore */ `/systems/${id}/${file}`);

  Hooks.callAll("init");
  await game.i18n.initialize();
  Hooks.callAll("i18nInit");
  loadWorld(welcome);
  Hooks.callAll("setup");
  await renderInterface();
  connection.release();
  game.ready = true;
  Hooks.callAll("ready");
}

void boot();
