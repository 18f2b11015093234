import * as vscode from "vscode";
import type { Position } from "vscode-languageclient/node";
import { Debugging } from "./debug";
import { editorsOf } from "./editors";
import { Explanations } from "./explain";
import { GraphView } from "./graph";
import { Previews, sourceOf } from "./preview";
import { Runs } from "./run";
import { Server } from "./server";

let running: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const server = new Server(context);
  running = server;
  const previews = new Previews(context, server);
  const graph = new GraphView(context, server);
  const runs = new Runs(context, server);
  const debugging = new Debugging(context, graph);
  const explanations = new Explanations(context, server);

  /** Lenses pass the URI as text and then details, menus pass a URI and a context, the palette nothing. */
  function register<Details extends unknown[]>(
    name: string,
    action: (uri: vscode.Uri, ...details: Partial<Details>) => Promise<void>,
  ): void {
    const handler = async (target?: string | vscode.Uri, ...details: unknown[]) => {
      const fromLens = typeof target === "string";
      const uri = fromLens
        ? vscode.Uri.parse(target)
        : (target ?? vscode.window.activeTextEditor?.document.uri);
      if (!uri) void vscode.window.showErrorMessage("Open a Kotlin file first.");
      else if (await server.ensureStarted()) await action(uri, ...((fromLens ? details : []) as Details));
    };
    context.subscriptions.push(vscode.commands.registerCommand(`unsuspend.${name}`, handler));
  }

  register<[Position, number]>("preview", (uri, at, label) =>
    previews.open(sourceOf(uri), at ?? cursorIn(uri), label),
  );
  register<[Position]>("graph", (uri, at) => graph.open(sourceOf(uri), at ?? cursorIn(uri)));
  register<[string]>("run", (uri, entry) => runs.start(uri, entry, false));
  register<[string]>("debug", (uri, entry) => debugging.start(uri, entry));
  register<[string]>("timeline", (uri, entry) => runs.start(uri, entry, true));
  register<[]>("explain", (uri) => explanations.show(uri));
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}

function cursorIn(uri: vscode.Uri): Position {
  const cursor = editorsOf(sourceOf(uri))[0]?.selection.active;
  return { line: cursor?.line ?? 0, character: cursor?.character ?? 0 };
}
