// Small things that the preview and the graph both do with editors.
import * as vscode from "vscode";

const typingPauseMs = 120;

export function editorsOf(uri: vscode.Uri): vscode.TextEditor[] {
  return vscode.window.visibleTextEditors.filter(
    (editor) => editor.document.uri.toString() === uri.toString(),
  );
}

/** The column to the right of the source, whichever pane has the focus. */
export function columnBeside(source: vscode.Uri): vscode.ViewColumn {
  const column = editorsOf(source)[0]?.viewColumn;
  return column === undefined ? vscode.ViewColumn.Beside : column + 1;
}

/** Jumps to the source in the pane that already shows it. */
export async function showSource(uri: vscode.Uri, selection: vscode.Range): Promise<void> {
  const viewColumn = editorsOf(uri)[0]?.viewColumn ?? vscode.ViewColumn.One;
  await vscode.window.showTextDocument(uri, { viewColumn, selection });
}

/** Calls the listener for a Kotlin document once the typing in it pauses. */
export function onTypingPause(listener: (uri: vscode.Uri) => void): vscode.Disposable {
  const timers = new WeakMap<vscode.TextDocument, NodeJS.Timeout>();
  return vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
    if (document.languageId !== "kotlin" || contentChanges.length === 0) return;
    clearTimeout(timers.get(document));
    timers.set(document, setTimeout(listener, typingPauseMs, document.uri));
  });
}
