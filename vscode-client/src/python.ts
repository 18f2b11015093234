// Finds a Python that can run the bundled server.
import { execFile } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

const oldestMinor = 11;
const versionedNames = ["python3.14", "python3.13", "python3.12", "python3.11"];
const report =
  "import json, sys; print(json.dumps([sys.executable, sys.version_info[0], sys.version_info[1]]))";

export type Command = [executable: string, ...args: string[]];

export interface Interpreter {
  path: string;
  major: number;
  minor: number;
}

/** The interpreter's path. Throws an error that says what to install or set. */
export async function findPython(setting: string, platform = process.platform, probe = ask): Promise<string> {
  const commands: Command[] = setting ? [[setting.replace(/^~(?=[/\\])/, homedir)]] : candidates(platform);
  let tooOld: Interpreter | undefined;
  for (const command of commands) {
    const found = await probe(command);
    if (found?.major === 3 && found.minor >= oldestMinor) return found.path;
    tooOld ??= found;
  }
  const need = `unsuspend needs Python 3.${oldestMinor} or newer`;
  const problem = tooOld
    ? `${tooOld.path} is Python ${tooOld.major}.${tooOld.minor}`
    : setting
      ? `${setting} does not run as Python`
      : "none was found";
  const advice = setting
    ? 'Correct the setting "unsuspend.python", or clear it.'
    : `Install it ${howToInstall(platform)}, or set "unsuspend.python" to its path.`;
  throw new Error(`${need}, but ${problem}. ${advice}`);
}

function candidates(platform: NodeJS.Platform): Command[] {
  if (platform === "win32") return [["py", "-3"], ["python"], ["python3"]];
  // An editor started from the desktop lacks the folders that a shell's profile adds to PATH.
  const folders = ["", "/opt/homebrew/bin", "/usr/local/bin", join(homedir(), ".local/bin")];
  const names = ["python3", ...versionedNames, "python"];
  return folders.flatMap((folder) => names.map((name): Command => [join(folder, name)]));
}

function howToInstall(platform: NodeJS.Platform): string {
  if (platform === "win32") return 'with "winget install Python.Python.3.13"';
  return platform === "darwin" ? 'with "brew install python"' : "with your system's package manager";
}

async function ask([executable, ...args]: Command): Promise<Interpreter | undefined> {
  try {
    // Windows searches the working folder first, so it must never be the workspace.
    const options = { cwd: __dirname, timeout: 30_000, windowsHide: true };
    const { stdout } = await promisify(execFile)(executable, [...args, "-E", "-S", "-c", report], options);
    const [path, major, minor] = JSON.parse(stdout) as [string, number, number];
    return { path, major, minor };
  } catch {
    return undefined;
  }
}
