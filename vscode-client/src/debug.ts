// Starts the bundled debug adapter, acts on stopped coroutines, and shows the current state in the graph.
import { posix } from "node:path";
import * as vscode from "vscode";
import type { GraphView } from "./graph";
import { sourceOf } from "./preview";
import type { MachineState } from "./protocol";
import { bundledCommand } from "./server";

const type = "unsuspend";

export class Debugging implements vscode.DebugConfigurationProvider, vscode.DebugAdapterDescriptorFactory {
  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly graph: GraphView,
  ) {
    context.subscriptions.push(
      vscode.debug.registerDebugConfigurationProvider(type, this),
      vscode.debug.registerDebugAdapterDescriptorFactory(type, this),
      vscode.debug.onDidChangeActiveStackItem(() => this.showState()),
      vscode.debug.onDidTerminateDebugSession(() => this.showState()),
      vscode.commands.registerCommand("unsuspend.cancelCoroutine", (row) => intervene("cancel", row)),
      vscode.commands.registerCommand("unsuspend.failCoroutine", (row) => intervene("fail", row)),
    );
  }

  async start(uri: vscode.Uri, entry: string | undefined): Promise<void> {
    await vscode.debug.startDebugging(
      vscode.workspace.getWorkspaceFolder(sourceOf(uri)),
      launchOf(uri, entry),
    );
  }

  /** With no launch.json, F5 arrives with an empty configuration. */
  resolveDebugConfiguration(_: unknown, given: vscode.DebugConfiguration): vscode.DebugConfiguration {
    const document = vscode.window.activeTextEditor?.document;
    return !given.type && document?.languageId === "kotlin" ? { ...given, ...launchOf(document.uri) } : given;
  }

  /** The text is added only now, or VS Code would take its string templates for variables. */
  resolveDebugConfigurationWithSubstitutedVariables(
    _: unknown,
    given: vscode.DebugConfiguration,
  ): vscode.DebugConfiguration {
    const document = vscode.workspace.textDocuments.find(({ uri }) => uri.toString() === given.program);
    if (!document) return given;
    const program = document.uri.scheme === "file" ? document.uri.fsPath : given.program;
    return { ...given, program, text: document.getText() };
  }

  async createDebugAdapterDescriptor(): Promise<vscode.DebugAdapterDescriptor> {
    const { command, args, options } = await bundledCommand(this.context, "dap");
    return new vscode.DebugAdapterExecutable(command, args, options);
  }

  private async showState(): Promise<void> {
    const frame = vscode.debug.activeStackItem;
    let state: Partial<MachineState> = {};
    if (frame instanceof vscode.DebugStackFrame && frame.session.type === type) {
      const asking = frame.session.customRequest("unsuspend/state", { frameId: frame.frameId });
      state = await asking.then(undefined, () => ({})); // the program has gone on meanwhile
    }
    if (frame === vscode.debug.activeStackItem) await this.graph.highlight(state);
  }
}

function launchOf(uri: vscode.Uri, entry?: string): vscode.DebugConfiguration {
  const name = posix.basename(uri.path);
  return { type, request: "launch", name, program: uri.toString(), function: entry };
}

/** The call stack's menu passes the coroutine's number, and the palette nothing. */
async function intervene(action: "cancel" | "fail", row: unknown): Promise<void> {
  const item = vscode.debug.activeStackItem;
  if (item?.session.type !== type) return;
  const threadId = typeof row === "number" ? row : item.threadId;
  await item.session.customRequest(`unsuspend/${action}`, { threadId });
}
