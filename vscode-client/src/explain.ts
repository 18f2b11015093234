// Explains the selected or copied stack trace, or a class name that the user types.
import * as vscode from "vscode";
import { explainRequest } from "./protocol";
import type { Server } from "./server";

const frameOrClass = /\bat .+\(.*\)|\$\d/;

export class Explanations {
  // An output pane makes links of paths with a line.
  private readonly output = vscode.window.createOutputChannel("unsuspend explain");

  constructor(
    context: vscode.ExtensionContext,
    private readonly server: Server,
  ) {
    context.subscriptions.push(this.output);
  }

  async show(uri: vscode.Uri): Promise<void> {
    const text = await subject();
    const client = await this.server.client();
    if (!text || !client) return;
    try {
      const { report } = await client.sendRequest(explainRequest, { uri: uri.toString(), text });
      this.output.replace(report);
      this.output.show(true);
    } catch (error) {
      void vscode.window.showErrorMessage((error as Error).message);
    }
  }
}

async function subject(): Promise<string | undefined> {
  const editor = vscode.window.activeTextEditor;
  const selected = editor?.document.getText(editor.selection) ?? "";
  if (frameOrClass.test(selected)) return selected;
  const copied = await vscode.env.clipboard.readText();
  if (frameOrClass.test(copied)) return copied;
  return vscode.window.showInputBox({
    prompt: "A continuation class and its label. For a stack trace, copy or select it first.",
    placeHolder: "RepoKt$load$2$1 label 3",
  });
}
