// The state graph's webview. It follows the typing, and its nodes jump to the source.
import * as vscode from "vscode";
import type { Position } from "vscode-languageclient/node";
import { drawStates, escapeHtml } from "./drawing";
import { columnBeside, onTypingPause, showSource } from "./editors";
import { graphRequest, type Machine, type MachineState } from "./protocol";
import type { Server } from "./server";

export class GraphView {
  private readonly media: vscode.Uri;
  private panel: vscode.WebviewPanel | undefined;
  private shown: { source: vscode.Uri; machine: Machine } | undefined;
  private current: Partial<MachineState> = {};

  constructor(
    context: vscode.ExtensionContext,
    private readonly server: Server,
  ) {
    this.media = vscode.Uri.joinPath(context.extensionUri, "media");
    context.subscriptions.push(onTypingPause((source) => void this.refresh(source)));
  }

  async open(source: vscode.Uri, position: Position): Promise<void> {
    const machine = await this.fetch(source, position);
    if (!machine) {
      void vscode.window.showInformationMessage("No function in this file has a state machine.");
      return;
    }
    this.panel ??= this.createPanel(source);
    this.panel.reveal(undefined, true);
    this.draw(source, machine);
  }

  /** Marks where the debugger is. A graph that is open follows it into other functions of its file. */
  async highlight(current: Partial<MachineState>): Promise<void> {
    this.current = current;
    if (!this.shown) return;
    const { source, machine } = this.shown;
    const { position, className } = current;
    const follows = position && className !== machine.className && current.source?.path === source.fsPath;
    const wanted = follows ? await this.fetch(source, position) : undefined;
    if (current === this.current) this.draw(source, wanted ?? machine);
  }

  private async refresh(source: vscode.Uri): Promise<void> {
    const before = this.shown;
    if (before?.source.toString() !== source.toString()) return;
    const machine = await this.fetch(source, before.machine.position);
    // While the function is half typed, the answer is a neighbour or nothing.
    if (machine?.name === this.shown?.machine.name && machine) this.draw(source, machine);
  }

  private async fetch(source: vscode.Uri, position: Position): Promise<Machine | null | undefined> {
    return (await this.server.client())?.sendRequest(graphRequest, { uri: source.toString(), position });
  }

  private createPanel(source: vscode.Uri): vscode.WebviewPanel {
    const place = { viewColumn: columnBeside(source), preserveFocus: true };
    const options = { enableScripts: true, localResourceRoots: [this.media] };
    const panel = vscode.window.createWebviewPanel("unsuspend.graph", "States", place, options);
    panel.webview.onDidReceiveMessage((number: unknown) => this.jumpTo(number));
    panel.onDidDispose(() => {
      this.panel = undefined;
      this.shown = undefined;
    });
    return panel;
  }

  private async jumpTo(number: unknown): Promise<void> {
    const state = this.shown?.machine.states.find((candidate) => candidate.number === number);
    if (!this.shown || !state) return;
    const { start, end } = state.range;
    await showSource(
      this.shown.source,
      new vscode.Range(start.line, start.character, end.line, end.character),
    );
  }

  private draw(source: vscode.Uri, machine: Machine): void {
    if (!this.panel) return;
    this.shown = { source, machine };
    const { webview } = this.panel;
    const asset = (name: string) => webview.asWebviewUri(vscode.Uri.joinPath(this.media, name));
    const policy = `default-src 'none'; style-src ${webview.cspSource}; script-src ${webview.cspSource}`;
    const current = this.current.className === machine.className ? this.current.state : undefined;
    this.panel.title = `States of ${machine.name}`;
    webview.html = `<!DOCTYPE html>
      <html lang="en">
      <head>
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="${policy}">
        <link rel="stylesheet" href="${asset("graph.css")}">
      </head>
      <body>
        <h1>${escapeHtml(machine.name)}</h1>
        <p><code>${escapeHtml(machine.className ?? "")}</code> ${escapeHtml(machine.summary)}</p>
        <ul>
          <li class="resume">suspends and resumes, or returns at once</li>
          <li class="next">jumps</li>
          <li class="exception">throws</li>
        </ul>
        ${drawStates(machine.states, current)}
        <script src="${asset("graph.js")}"></script>
      </body>
      </html>`;
  }
}
