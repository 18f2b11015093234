// Runs a document, streaming its output, and shows the run's timeline.
import { posix } from "node:path";
import * as vscode from "vscode";
import { columnBeside } from "./editors";
import { outputNotification, runRequest } from "./protocol";
import type { Server } from "./server";

export class Runs {
  private readonly output = vscode.window.createOutputChannel("unsuspend");
  private current: vscode.CancellationTokenSource | undefined;
  private timeline: vscode.WebviewPanel | undefined;

  constructor(
    context: vscode.ExtensionContext,
    private readonly server: Server,
  ) {
    context.subscriptions.push(this.output);
  }

  /** There is one output pane, so a new run replaces the one in progress. */
  async start(uri: vscode.Uri, entry: string | undefined, timeline: boolean): Promise<void> {
    const client = await this.server.client();
    if (!client) return;
    this.current?.cancel();
    const run = new vscode.CancellationTokenSource();
    this.current = run;
    const name = posix.basename(uri.path);
    this.output.clear();
    this.output.show(true);
    client.onNotification(outputNotification, ({ text }) => this.output.append(text));

    const location = vscode.ProgressLocation.Notification;
    const params = { uri: uri.toString(), entry: entry ?? null, timeline };
    try {
      const outcome = await vscode.window.withProgress(
        { location, title: `Running ${name}`, cancellable: true },
        (_, button) => {
          button.onCancellationRequested(() => run.cancel());
          return client.sendRequest(runRequest, params, run.token);
        },
      );
      const ending = outcome.exitCode === 0 ? "finished" : `failed with exit status ${outcome.exitCode}`;
      this.output.appendLine(`\n[${name} ${ending}]`);
      if (outcome.timeline) this.showTimeline(uri, `Timeline of ${name}`, outcome.timeline);
    } catch (error) {
      if (!run.token.isCancellationRequested) throw error;
      if (this.current === run) this.output.appendLine(`\n[${name} was cancelled]`);
    }
  }

  /** The page is self-contained and brings its own content security policy. */
  private showTimeline(source: vscode.Uri, title: string, page: string): void {
    this.timeline?.dispose();
    const place = { viewColumn: columnBeside(source), preserveFocus: true };
    const options = { enableScripts: true, localResourceRoots: [] };
    this.timeline = vscode.window.createWebviewPanel("unsuspend.timeline", title, place, options);
    this.timeline.webview.html = page;
  }
}
