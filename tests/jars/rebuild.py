#!/usr/bin/env python3
"""Build shelf.jar from library/, and record kotlinc's machines for project/ in project.machines.json.

Needs KOTLIN_HOME and JAVA_HOME, as tools/oracle.py does: PYTHONPATH=tools python tests/jars/rebuild.py
"""

import json
import os
import subprocess
import tempfile
import zipfile
from pathlib import Path

import oracle

HERE = Path(__file__).parent


def kotlinc(sources, classpath, out):
    compiler = [oracle.jdk("java"), "-XX:TieredStopAtLevel=1", "-cp", oracle.jars("kotlin-compiler")]
    options = ["-kotlin-home", os.environ["KOTLIN_HOME"], "-nowarn", "-module-name", sources.name]
    main = "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler"
    subprocess.run([*compiler, main, *options, "-cp", classpath, "-d", out, sources], check=True)


def main():
    base, jar = oracle.jars("kotlin-stdlib", "kotlinx-coroutines-core-jvm"), HERE / "shelf.jar"
    with tempfile.TemporaryDirectory() as folder:
        library, project = Path(folder, "library"), Path(folder, "project")
        kotlinc(HERE / "library", base, library)
        javac = [oracle.jdk("javac"), "-cp", f"{base}{os.pathsep}{library}", "-d", library]
        subprocess.run([*javac, *(HERE / "library").rglob("*.java")], check=True)
        with zipfile.ZipFile(jar, "w") as archive:
            for path in sorted(each for each in library.rglob("*") if each.is_file()):
                undated = zipfile.ZipInfo(path.relative_to(library).as_posix())
                archive.writestr(undated, path.read_bytes(), zipfile.ZIP_DEFLATED)
        kotlinc(HERE / "project", f"{base}{os.pathsep}{jar}", project)
        listings = oracle.disassemble(project)
    machines = filter(None, (oracle.machine(name, listings) for name in sorted(listings)))
    rows = ",\n".join(map(json.dumps, machines))
    (HERE / "project.machines.json").write_text(f"[\n{rows}\n]\n", encoding="utf-8")


if __name__ == "__main__":
    main()
