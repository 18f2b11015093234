import assert from "node:assert/strict";
import { test } from "node:test";
import { type Command, findPython } from "./python";

function machineWith(minors: Record<string, number>) {
  return async (command: Command) => {
    const path = command.join(" ");
    const minor = minors[path];
    return minor === undefined ? undefined : { path, major: 3, minor };
  };
}

test("an old python3 is passed over for a newer one", async () => {
  const probe = machineWith({ python3: 9, "/opt/homebrew/bin/python3": 13 });
  assert.equal(await findPython("", "darwin", probe), "/opt/homebrew/bin/python3");
});

test("Windows asks the launcher first", async () => {
  assert.equal(await findPython("", "win32", machineWith({ "py -3": 12, python: 11 })), "py -3");
});

test("with only an old Python, the message names it and what to install", async () => {
  await assert.rejects(
    findPython("", "darwin", machineWith({ python3: 9 })),
    /python3 is Python 3\.9\. Install it with "brew install python", or set "unsuspend\.python"/,
  );
});

test("with no Python, the message says what to install", async () => {
  await assert.rejects(findPython("", "win32", machineWith({})), /none was found.*winget install/);
});

test("a wrong setting is reported, not replaced by another Python", async () => {
  await assert.rejects(findPython("./no-such-python"), /no-such-python does not run as Python\. Correct the/);
});
