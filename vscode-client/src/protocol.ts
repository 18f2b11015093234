// The requests that only this extension sends. server/unsuspend_server/lsp/features.py lists their handlers.
import { NotificationType, type Position, type Range, RequestType } from "vscode-languageclient/node";

export const previewScheme = "unsuspend-preview";

export interface Preview {
  text: string;
  /** At index n, the source line behind the preview's line n + 1. Lines count from 1. */
  sourceLines: (number | null)[];
  /** Why the text does not match the source; empty when it does. */
  notice: string;
  /** The line of the function or state that was asked for. */
  line: number;
}

export interface Transition {
  /** A state's number; null leaves the function. */
  target: number | null;
  kind: "next" | "resume" | "fast-path" | "exception" | "return" | "throw";
}

export interface State {
  number: number;
  heading: string;
  title: string;
  restores: string[];
  range: Range;
  transitions: Transition[];
}

export interface Machine {
  name: string;
  className: string | null;
  summary: string;
  position: Position;
  states: State[];
}

/** The debug adapter's answer to `unsuspend/state`. A machine in lowered text has no position. */
export interface MachineState {
  className: string;
  state: number;
  source: { path: string };
  position?: Position;
}

export const previewRequest = new RequestType<
  { uri: string; position: Position | null; label: number | null },
  Preview | null,
  void
>("unsuspend/preview");

export const graphRequest = new RequestType<{ uri: string; position: Position }, Machine | null, void>(
  "unsuspend/graph",
);

export const runRequest = new RequestType<
  { uri: string; entry: string | null; timeline: boolean },
  { exitCode: number; timeline: string | null },
  void
>("unsuspend/run");

export const outputNotification = new NotificationType<{ text: string }>("unsuspend/output");

export const explainRequest = new RequestType<{ uri: string; text: string }, { report: string }, void>(
  "unsuspend/explain",
);
